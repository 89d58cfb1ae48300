/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Runs a command's body. A failure prints its message, or its stack when `DEBUG` is set, and exits non-zero.
 * @param {() => Promise<void>} main
 */
export async function command(main) {
  try {
    await main();
  } catch (error) {
    console.error(process.env.DEBUG ? error : messageOf(error));
    process.exitCode = 1;
  }
}
