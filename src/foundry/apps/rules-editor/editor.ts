export async function openRulesEditor(): Promise<void> {
  throw new Error("The rules editor is not written yet.");
}
