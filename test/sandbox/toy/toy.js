/** The smallest system that exercises the sandbox. */
const { HTMLField, NumberField, SchemaField, TypedObjectField } = foundry.data.fields;
const { HandlebarsApplicationMixin } = foundry.applications.api;

const count = () => new NumberField({ required: true, nullable: false, integer: true, initial: 0, min: 0, max: 9 });

class Hero extends foundry.abstract.TypeDataModel {
  static LOCALIZATION_PREFIXES = ["TOY.Hero"];

  static defineSchema() {
    return { luck: count(), story: new HTMLField(), scars: new TypedObjectField(new SchemaField({ depth: count() })) };
  }
}

class HeroSheet extends HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = { form: { submitOnChange: true }, position: { width: 400 } };
  static PARTS = { body: { template: "systems/toy/sheet.hbs" } };

  async _prepareContext(options) {
    return { ...(await super._prepareContext(options)), system: Hero.schema.fields };
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.time.roundTime = 6;
  CONFIG.statusEffects.push({ id: "marked", _id: "marked0000000000", name: "Marked", img: "icons/svg/blood.svg" });
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, "toy", HeroSheet, { makeDefault: true });
});
