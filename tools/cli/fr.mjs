/** @type {typeof import("./en.mjs").en} */
export const fr = {
  help: `Blessures et Guérison, un système de jeu pour Foundry VTT

Utilisation :
  blessures install [--data DOSSIER]         Installer le système dans Foundry
  blessures sandbox [--port N] [--no-open]   L’essayer dans un navigateur, sans Foundry

Options :
  --data DOSSIER  Le dossier des données utilisateur de Foundry, celui qui contient Data.
                  Par défaut : FOUNDRY_VTT_DATA_PATH, sinon le dossier qu’utilise Foundry
  --port N        Le port d’écoute, pour cet ordinateur seulement ; 0 en choisit un libre
  --no-open       Ne pas ouvrir de navigateur
  -h, --help      Afficher cette aide
  -v, --version   Afficher la version`,
  seeHelp: "Lancez `blessures --help` pour voir les commandes et leurs options.",
  noCommand: "Il manque une commande.",
  unknownCommand: (name) => `Commande inconnue : ${name}`,
  unknownOption: (option, command) => `La commande ${command} n’a pas d’option ${option}.`,
  missingValue: (option) => `L’option ${option} attend une valeur.`,
  unexpectedArgument: (text) => `Argument inattendu : ${text}`,
  badPort: (text) => `Le port doit être un nombre entier de 0 à 65535, et non « ${text} ».`,
  notBuilt: (path) =>
    `Cette copie n’a pas été compilée : il manque ${path}.\nRéinstallez le paquet sans --ignore-scripts, ou lancez \`npm run build\` dans les sources.`,
  noDataFolder: (tried) =>
    `Le dossier des données utilisateur de Foundry est introuvable. Recherché dans :\n  ${tried.join("\n  ")}\nLancez Foundry une première fois, ou indiquez le dossier avec --data.`,
  noSuchFolder: (path) =>
    `${path} n’existe pas.\nIndiquez avec --data le dossier des données utilisateur de Foundry : le « User Data Path » de sa configuration.`,
  notFoundry: (path) =>
    `${path} n’est pas un dossier de données de Foundry : il ne contient pas de dossier Data.\nIndiquez avec --data le « User Data Path » de la configuration de Foundry.`,
  unreadable: (path) => `Impossible de lire ${path}. Vérifiez ses droits d’accès.`,
  badOptions: (path) =>
    `Impossible de lire les réglages de Foundry dans ${path}. Indiquez le dossier des données avec --data.`,
  notOurs: (path) =>
    `${path} n’est pas une installation de ce système : rien n’y a été modifié. Déplacez-le, puis réessayez.`,
  installFailed: (path, cause) =>
    `Impossible d’installer le système dans ${path}. L’éventuelle copie précédente est intacte.\nFermez Foundry, vérifiez les droits du dossier et l’espace libre, puis réessayez.\n${cause}`,
  installed: (version, path) =>
    `Blessures et Guérison ${version} est installé dans ${path}\nRedémarrez Foundry, puis créez un monde avec ce système de jeu.`,
  portUnavailable: (port) => `Le port ${port} est occupé ou réservé. Choisissez-en un autre avec --port.`,
  serving: (url) =>
    `Le bac à sable, qui tient lieu de Foundry, est à l’adresse ${url}\nAppuyez sur Ctrl+C pour l’arrêter.`,
  openByHand: "Impossible d’ouvrir un navigateur : ouvrez cette adresse vous-même.",
};
