/** What the menu in the header of an actor's sheet adds to Foundry's. */
import { attempt } from "../../base/problems";
import { CopyDialog } from "../text/copy";
import { printSheet } from "../text/print";
import type { PersonSheet } from "./sheet";

export const HEADER_CONTROLS = [
  { icon: "fa-solid fa-copy", label: "BLESSURES.Text.copyCondition", action: "copyCondition" },
  { icon: "fa-solid fa-print", label: "BLESSURES.Print.control", action: "print" },
  {
    icon: "fa-solid fa-user-secret",
    label: "BLESSURES.Print.withSecrets",
    action: "printSecrets",
    visible: () => game.user.isGM,
  },
];

/** Not `buttonActions`: the menu is Foundry's, and so is the element that it hands over. */
export const HEADER_ACTIONS = {
  copyCondition(this: PersonSheet): Promise<void> {
    return new CopyDialog(this.person).open();
  },
  printSecrets(this: PersonSheet): Promise<void> {
    return attempt(() => printSheet(this.person, true));
  },
  print(this: PersonSheet): Promise<void> {
    return attempt(() => printSheet(this.person));
  },
};
