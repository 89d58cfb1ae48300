import type { DataModel } from "../data/model";
import { random } from "../dice/random";
import { Roll } from "../dice/roll";
import { DiceTerm, Die, NumericTerm, OperatorTerm, type RollTerm } from "../dice/terms";
import { ActiveEffect } from "../documents/active-effect";
import { Actor } from "../documents/actor";
import { Adventure } from "../documents/adventure";
import { ChatMessage } from "../documents/chat-message";
import { Combat } from "../documents/combat";
import { Combatant } from "../documents/combatant";
import type { Document } from "../documents/document";
import {
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RollTable,
  TableResult,
} from "../documents/plain-documents";
import { RegionBehavior, RegionDocument } from "../documents/region";
import { Level, NoteDocument, WallDocument } from "../documents/scenery";
import { Scene, TokenDocument } from "../documents/token";
import { User } from "../documents/user";
import { TextEditor, type Enricher } from "../apps/text-editor";
import type { Data } from "../shared/data";
import { TokenRuler } from "../shell/ruler";
import { Token } from "../shell/token";
import { MODES } from "./const";
import type { Manifest } from "./game";
import { deprecated } from "./monitor";
import { isV14 } from "./page";
import { CONFIG } from "./state";

export const DOCUMENT_CLASSES = {
  User,
  Folder,
  Actor,
  Item,
  ActiveEffect,
  Scene,
  TokenDocument,
  RegionDocument,
  RegionBehavior,
  WallDocument,
  NoteDocument,
  ...(isV14 && { Level }),
  Adventure,
  Combat,
  Combatant,
  ChatMessage,
  Macro,
  JournalEntry,
  JournalEntryPage,
  RollTable,
  TableResult,
};

interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof DataModel>;
  typeLabels: Record<string, string>;
}

export interface Status extends Data {
  id: string;
  name: string;
  img: string;
  _id?: string;
  statuses?: string[];
  order?: number;
}

export interface Config {
  /** The sandbox's typed way to `CONFIG[name]`. */
  documents(name: string): DocumentConfig;
  statusEffects: Status[];
  specialStatusEffects: { DEFEATED: string };
  time: { roundTime: number; turnTime: number };
  sounds: { dice: string };
  Combat: { initiative: { formula: string | null } };
  Token: { rulerClass: typeof TokenRuler };
  TextEditor: { enrichers: Enricher[] };
  ux: { TextEditor: typeof TextEditor };
  Dice: {
    rolls: (typeof Roll)[];
    terms: Record<string, typeof DiceTerm>;
    termTypes: Record<string, typeof RollTerm>;
    randomUniform: () => number;
  };
}

const status = (id: string, name: string, picture: string): Status => ({ id, name, img: `icons/svg/${picture}.svg` });

export function configure(manifest: Manifest): void {
  const modes = Object.fromEntries(MODES.map((mode) => [mode, { label: mode }]));
  const extras: Record<string, Data> = {
    Actor: { trackableAttributes: {} },
    ChatMessage: { batchSize: 100, ...(isV14 && { modes }) },
    Combat: { initiative: { formula: null, decimals: 2 } },
    Token: { objectClass: Token, rulerClass: TokenRuler },
  };
  for (const documentClass of Object.values(DOCUMENT_CLASSES)) {
    const name = documentClass.documentName;
    const types = ["base", ...Object.keys(manifest.documentTypes[name] ?? {})];
    const typeLabels = Object.fromEntries(types.map((type) => [type, `TYPES.${name}.${type}`]));
    Reflect.set(CONFIG, name, { documentClass, dataModels: {}, typeLabels, typeIcons: {}, ...extras[name] });
  }
  Object.defineProperty(CONFIG, "documents", { value: (name: string): unknown => Reflect.get(CONFIG, name) });
  Object.assign(CONFIG, {
    statusEffects: [
      status("dead", "Dead", "skull"),
      status("blind", "Blind", "blind"),
      status("invisible", "Invisible", "invisible"),
    ],
    specialStatusEffects: {
      DEFEATED: "dead",
      INVISIBLE: "invisible",
      BLIND: "blind",
      BURROW: "burrow",
      HOVER: "hover",
      FLY: "fly",
    },
    time: { roundTime: 0, turnTime: 0 },
    sounds: { dice: "sounds/dice.wav" },
    TextEditor: { enrichers: [] },
    ux: { TextEditor },
    Dice: {
      rolls: [Roll],
      terms: { d: Die },
      termTypes: { DiceTerm, NumericTerm, OperatorTerm },
      randomUniform: random,
      get rollModes() {
        if (isV14) deprecated("CONFIG.Dice.rollModes", "CONFIG.ChatMessage.modes");
        return modes;
      },
    },
  });
}
