/** For `skipIf`. `.ci/run` installs every tool, so there a missing one is a failure and not a skip. */
export function lacking(found: boolean): boolean {
  return !found && !process.env.KECCAK_LAB_REQUIRE_TOOLS;
}
