/** The Carousel Combat Tracker draws an actor's temporary effects. On v14, the icons of wounds are not among them. */
import { isAlwaysShown, isDrawnByBeingTemporary } from "../../base/compat";

interface Icon {
  uuid: string;
  img: string;
  name: string;
}

interface Portrait {
  combatant: Combatant.Implementation;
  /** Null for a portrait that is not shown. */
  getData(): Promise<{ effects: Set<Icon>; hasEffects: boolean } | null>;
}

interface CarouselConfig {
  CombatantPortrait: new (combatant: Combatant.Implementation) => Portrait;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "combat-tracker-dock-init": (config: CarouselConfig) => void;
    }
  }
}

/** The skull is left out, as the module shows the defeated in a way of its own. */
const iconsOn = (actor: Actor.Implementation | null): Icon[] =>
  (actor?.appliedEffects ?? [])
    .filter((effect) => isAlwaysShown(effect) && !effect.statuses.has(CONFIG.specialStatusEffects.DEFEATED))
    .flatMap(({ uuid, img, name }) => (img ? { uuid, img, name } : []));

function showIcons(config: CarouselConfig): void {
  if (isDrawnByBeingTemporary()) return;
  config.CombatantPortrait = class extends config.CombatantPortrait {
    override async getData(): ReturnType<Portrait["getData"]> {
      const turn = await super.getData();
      if (!turn) return turn;
      const shown = new Set([...turn.effects].map(({ uuid }) => uuid));
      for (const icon of iconsOn(this.combatant.actor)) if (!shown.has(icon.uuid)) turn.effects.add(icon);
      return Object.assign(turn, { hasEffects: turn.effects.size > 0 });
    }
  };
}

export const welcomeCarousel = (): void => void Hooks.once("combat-tracker-dock-init", showIcons);
