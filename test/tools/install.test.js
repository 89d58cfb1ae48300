import { readdir, rename, symlink } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { defaultFolders, findDataFolder } from "../../tools/cli/data-folder.mjs";
import { installSystem } from "../../tools/cli/install.mjs";
import { say } from "../../tools/cli/messages.mjs";
import { contentsOf, useFolders } from "./support/folders.js";

vi.mock("node:fs/promises", async (original) => {
  const actual = await original();
  return { ...actual, rename: vi.fn(actual.rename) };
});

const folderWith = useFolders();
const FOUNDRY = { "Data/worlds/saga/world.json": "{}", "Data/systems/other/system.json": "{}" };

describe("finding Foundry's folder", () => {
  const mac = (home, env = {}) => ({ platform: "darwin", env, home });
  const DEFAULT = "Library/Application Support/FoundryVTT";

  test.each([
    ["linux", {}, "/h", ["/h/.local/share/FoundryVTT", "/h/FoundryVTT", "/local/FoundryVTT"]],
    [
      "linux",
      { XDG_DATA_HOME: "/x" },
      "/h",
      ["/x/FoundryVTT", "/h/.local/share/FoundryVTT", "/h/FoundryVTT", "/local/FoundryVTT"],
    ],
    ["darwin", {}, "/h", ["/h/Library/Application Support/FoundryVTT"]],
    ["win32", { LOCALAPPDATA: "D:\\Local" }, "C:\\h", ["D:\\Local\\FoundryVTT"]],
    ["win32", {}, "C:\\h", ["C:\\h\\AppData\\Local\\FoundryVTT"]],
  ])("the defaults on %s with %j", (platform, env, home, expected) => {
    expect(defaultFolders({ platform, env, home })).toEqual(expected);
  });

  test("--data wins over the variable, which wins over options.json, which wins over the default", async () => {
    const [given, variable, configured] = await Promise.all([1, 2, 3].map(() => folderWith(FOUNDRY)));
    const homeWith = (dataPath) =>
      folderWith({ [`${DEFAULT}/Data/x`]: "", [`${DEFAULT}/Config/options.json`]: JSON.stringify({ dataPath }) });
    const [home, plainHome] = [await homeWith(configured), await homeWith(null)];
    expect(await findDataFolder(given, mac(home, { FOUNDRY_VTT_DATA_PATH: variable }))).toBe(given);
    expect(await findDataFolder(undefined, mac(home, { FOUNDRY_VTT_DATA_PATH: variable }))).toBe(variable);
    expect(await findDataFolder(undefined, mac(home))).toBe(configured);
    expect(await findDataFolder(undefined, mac(plainHome))).toBe(join(plainHome, DEFAULT));
  });

  test.each(["~", "~/Data", "~/Data/systems/"])("%s means the user data folder", async (given) => {
    const home = await folderWith(FOUNDRY);
    expect(await findDataFolder(given, mac(home))).toBe(home);
  });

  test("each wrong folder has its own explanation", async () => {
    const home = await folderWith({ "data/x": "", "file/Data": "" });
    const refusal = (given) => expect(findDataFolder(given, mac(home))).rejects;
    await refusal(home).toThrow(say.notFoundry(home));
    await refusal(join(home, "file")).toThrow(say.notFoundry(join(home, "file")));
    await refusal(join(home, "data/x")).toThrow(say.notFoundry(join(home, "data/x")));
    await refusal(join(home, "absent")).toThrow(say.noSuchFolder(join(home, "absent")));
    await refusal(undefined).toThrow(say.noDataFolder(defaultFolders(mac(home))));
  });

  test("a broken options.json is reported, not guessed around", async () => {
    const home = await folderWith({ [`${DEFAULT}/Data/x`]: "", [`${DEFAULT}/Config/options.json`]: "{" });
    await expect(findDataFolder(undefined, mac(home))).rejects.toThrow("options.json");
  });
});

describe("installing", () => {
  const NEW = { "system.json": '{"id":"blessures","version":"2"}', "blessures.mjs": "new" };
  const inSystem = (files) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`Data/systems/blessures/${path}`, text]));
  const OLD = { ...FOUNDRY, ...inSystem({ "system.json": '{"id":"blessures"}', "packs/gear/000009.ldb": "stale" }) };

  test("replaces its own folder whole, and touches nothing else", async () => {
    const data = await folderWith(OLD);
    await installSystem(await folderWith(NEW), data);
    expect(await contentsOf(data)).toEqual({ ...FOUNDRY, ...inSystem(NEW) });
    expect(await readdir(join(data, "Data/systems"))).toEqual(["blessures", "other"]);
  });

  test("a copy that fails leaves the old system whole", async () => {
    const data = await folderWith(OLD);
    await expect(installSystem(join(data, "absent"), data)).rejects.toThrow("ENOENT");
    expect(await contentsOf(data)).toEqual(OLD);
    expect(await readdir(join(data, "Data/systems"))).toEqual(["blessures", "other"]);
  });

  test.each([0, 1])("so does a rename that fails after %i succeeded", async (successes) => {
    const [data, system] = [await folderWith(OLD), await folderWith(NEW)];
    if (successes) rename.mockImplementationOnce(rename.getMockImplementation());
    rename.mockRejectedValueOnce(new Error("EBUSY"));
    await expect(installSystem(system, data)).rejects.toThrow("EBUSY");
    expect(await contentsOf(data)).toEqual(OLD);
  });

  test.each([
    ["a clone", inSystem({ "system.json": '{"id":"blessures"}', ".git/HEAD": "" })],
    ["another package", inSystem({ "system.json": '{"id":"other"}' })],
    ["someone's files", inSystem({ "notes.txt": "" })],
    ["a file", { "Data/systems/blessures": "" }],
  ])("leaves alone %s in its place", async (_, files) => {
    const data = await folderWith(files);
    const message = say.notOurs(join(data, "Data/systems/blessures"));
    await expect(installSystem(await folderWith(NEW), data)).rejects.toThrow(message);
    expect(await contentsOf(data)).toEqual(files);
  });

  test("replaces a link without emptying what it points to", async () => {
    const [data, linked] = [await folderWith(FOUNDRY), await folderWith({ "blessures.mjs": "linked" })];
    await symlink(linked, join(data, "Data/systems/blessures"), "junction");
    await installSystem(await folderWith(NEW), data);
    expect(await contentsOf(linked)).toEqual({ "blessures.mjs": "linked" });
    expect(await contentsOf(data)).toEqual({ ...FOUNDRY, ...inSystem(NEW) });
  });
});
