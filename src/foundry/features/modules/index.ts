import type { Feature } from "../../engine/feature";
import { welcomeAutomatedAnimations } from "./automated-animations";
import { welcomeCarousel } from "./carousel";
import { welcomeDiceSoNice } from "./dice-so-nice";
import { welcomeDiceTray } from "./dice-tray";
import { welcomeItemPiles } from "./item-piles";

/**
 * The modules that many tables run. Each is met through its own hooks, so nothing here runs without it.
 * Health Estimate needs no code: it reads the manifest's `primaryTokenAttribute`, which is the token's bar.
 */
export const modules: Feature = {
  listen() {
    welcomeAutomatedAnimations();
    welcomeCarousel();
    welcomeDiceSoNice();
    welcomeDiceTray();
    welcomeItemPiles();
  },
};
