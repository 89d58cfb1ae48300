/** What converting older data assumes of Foundry. */
import { DATA_FORMAT } from "../../../../migrations/format";
import type { CheckId } from "../../../../views/self-check/checks";
import { saveConverted } from "../../../data/documents/older-format";
import { tokenFormat } from "../../../data/documents/token";
import { present, type Probe, same } from "./expect";
import { dummy, dummyToken } from "./temporary";

export const FORMAT_CHECKS: Record<CheckId<"formats">, Probe> = {
  async olderActor() {
    const actor = await dummy();
    const source = actor.toObject();
    const system = { ...source.system, format: 1, handedness: "left" };
    const items = [{ name: source.name, type: "gear", system: { format: 1 } }];
    await actor.importFromJSON(JSON.stringify({ ...source, system, items }));
    same("importFromJSON()", [actor.system.format, actor.system.handedness], [DATA_FORMAT, "left"]);
    const item = present("imported item", actor.items.contents[0]);
    same("item.system.format", foundry.utils.getProperty(item, "system.format"), DATA_FORMAT);
    same("system replaced", [await saveConverted(actor), await saveConverted(item)], [true, true]);
    same("after replacing", [actor.system.handedness, actor.items.size], ["left", 1]);
  },

  async olderToken() {
    const base = await dummy("npc");
    const tokens = [{ name: base.name, actorId: base.id, actorLink: false, delta: { system: { format: 1 } } }];
    const [imported] = new Scene.implementation({ name: base.name, tokens }).toObject().tokens;
    same("format of a scene's token", tokenFormat(present("scene.tokens", imported)), DATA_FORMAT);
    same("its delta", foundry.utils.getProperty(imported ?? {}, "delta.system.format"), DATA_FORMAT);

    const { token, actor } = await dummyToken(base);
    await actor.update({ system: { handedness: "left" } });
    same("delta saved", await saveConverted(token), true);
    const read = (path: string): unknown => foundry.utils.getProperty(token, `actor.system.${path}`);
    same("own and inherited values", [read("handedness"), read("mode")], ["left", "track"]);
  },
};
