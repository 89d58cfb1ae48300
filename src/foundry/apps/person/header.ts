/** What the menu in the header of an actor's sheet adds to Foundry's. */
import { printSheet } from "../../print/print";
import { attempt } from "../../problems";
import { CopyDialog } from "../dialogs/copy";
import type { PersonSheet } from "./sheet";

export const HEADER_CONTROLS = [
  { icon: "fa-solid fa-copy", label: "BLESSURES.Text.copyCondition", action: "copyCondition" },
  { icon: "fa-solid fa-print", label: "BLESSURES.Print.control", action: "print" },
];

/** Not `buttonActions`: the menu is Foundry's, and so is the element that it hands over. */
export const HEADER_ACTIONS = {
  copyCondition(this: PersonSheet): Promise<void> {
    return new CopyDialog(this.person).open();
  },
  print(this: PersonSheet): Promise<void> {
    return attempt(() => printSheet(this.person));
  },
};
