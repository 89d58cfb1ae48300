export const en = {
  help: `Blessures et Guérison, a game system for Foundry VTT

Usage:
  blessures install [--data DIR]             Install the system into Foundry
  blessures sandbox [--port N] [--no-open]   Try it in a browser, without Foundry

Options:
  --data DIR      Foundry's user data folder, the one that holds Data. By default:
                  FOUNDRY_VTT_DATA_PATH, or else the folder that Foundry itself uses
  --port N        The port to serve on, for this computer only; 0 picks a free one
  --no-open       Do not open a browser
  -h, --help      Show this help
  -v, --version   Show the version`,
  seeHelp: "Run `blessures --help` for the commands and their options.",
  noCommand: "A command is needed.",
  unknownCommand: (/** @type {string} */ name) => `Unknown command: ${name}`,
  unknownOption: (/** @type {string} */ option, /** @type {string} */ command) =>
    `The ${command} command has no option ${option}.`,
  missingValue: (/** @type {string} */ option) => `The option ${option} needs a value.`,
  unexpectedArgument: (/** @type {string} */ text) => `Unexpected argument: ${text}`,
  badPort: (/** @type {string} */ text) => `The port must be a whole number from 0 to 65535, not "${text}".`,
  notBuilt: (/** @type {string} */ path) =>
    `This copy was not built: ${path} is missing.\nInstall the package again without --ignore-scripts, or run \`npm run build\` in a checkout.`,
  noDataFolder: (/** @type {string[]} */ tried) =>
    `Foundry's user data folder was not found in:\n  ${tried.join("\n  ")}\nStart Foundry once, or give the folder with --data.`,
  noSuchFolder: (/** @type {string} */ path) =>
    `${path} does not exist.\nGive --data Foundry's user data folder: the "User Data Path" of its configuration.`,
  notFoundry: (/** @type {string} */ path) =>
    `${path} is not a Foundry user data folder: it holds no Data folder.\nGive --data the "User Data Path" of Foundry's configuration.`,
  unreadable: (/** @type {string} */ path) => `${path} cannot be read. Check its permissions.`,
  badOptions: (/** @type {string} */ path) =>
    `Foundry's settings in ${path} cannot be read. Give the user data folder with --data.`,
  notOurs: (/** @type {string} */ path) =>
    `${path} is not an installed copy of this system, so it was left alone. Move it away, then try again.`,
  installFailed: (/** @type {string} */ path, /** @type {string} */ cause) =>
    `The system could not be installed in ${path}. Any earlier copy is intact.\nClose Foundry, check the folder's permissions and free space, then try again.\n${cause}`,
  installed: (/** @type {string} */ version, /** @type {string} */ path) =>
    `Blessures et Guérison ${version} is installed in ${path}\nRestart Foundry, then create a world with this game system.`,
  portUnavailable: (/** @type {number} */ port) => `Port ${port} is in use or reserved. Choose another with --port.`,
  serving: (/** @type {string} */ url) => `The sandbox, a stand-in for Foundry, is at ${url}\nPress Ctrl+C to stop it.`,
  openByHand: "No browser could be opened: open that address yourself.",
};
