import { FATES } from "../../../rules/ids";
import { idFrom } from "../../base/arguments";
import { ownedFrom } from "../../base/guards";
import { BAR } from "../../data/documents/actor";
import type { Feature } from "../../engine/feature";
import { giveOrder } from "../orders/post";
import { onReceiptsWritten } from "./announce";
import { woundCalls } from "./api";
import { changeBar } from "./bar";
import { MIRROR_ICONS, registerStatuses } from "./icons";
import { MarkDialog, worsenMark } from "./mark-dialog";
import { onDefeatedToggled, onIconCleared, onIconSet } from "./rulings";

/** Wounds by hand, marks and the GM's rulings, and the icons that follow from them. */
export const wounds: Feature = {
  chores: [MIRROR_ICONS],
  api: woundCalls,
  buttons: {
    fate: ({ data }) => giveOrder(ownedFrom(data.actor), { type: "fate", fate: idFrom(data.fate, FATES, "fate") }),
    mark: ({ data }) => new MarkDialog(ownedFrom(data.actor), data.wound).open(),
    worsenMark: ({ data }) => worsenMark(ownedFrom(data.actor), data.wound ?? "", data.kind),
    trouble: ({ data }) => new MarkDialog(ownedFrom(data.actor), data.mark, "trouble").open(),
  },
  init: registerStatuses,
  onNewRules: registerStatuses,
  listen() {
    BAR.change = changeBar;
    Hooks.on("updateActor", onReceiptsWritten);
    Hooks.on("preCreateActiveEffect", onIconSet);
    Hooks.on("preDeleteActiveEffect", onIconCleared);
    Hooks.on("preUpdateCombatant", onDefeatedToggled);
  },
};
