/** The name of each by uuid, with a number for those who share theirs: "Bandit (2)". */
export function numbered(people: { uuid: string; name: string }[]): Map<string, string> {
  const namesakes = new Map<string, string[]>();
  for (const { uuid, name } of people) namesakes.set(name, [...(namesakes.get(name) ?? []), uuid]);
  return new Map(
    [...namesakes].flatMap(([name, uuids]) =>
      uuids.map((uuid, place) => [uuid, uuids.length > 1 ? `${name} (${place + 1})` : name] as const),
    ),
  );
}
