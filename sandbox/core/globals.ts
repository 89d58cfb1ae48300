import Handlebars from "handlebars";
import { ApplicationV2, instances } from "../apps/application";
import { DialogV2 } from "../apps/dialog";
import { DocumentSheetV2 } from "../apps/document-sheet";
import { FormDataExtended } from "../apps/form-data";
import { HandlebarsApplicationMixin } from "../apps/handlebars-mixin";
import { DocumentSheetConfig } from "../apps/sheet-config";
import { ActorSheetV2, ItemSheetV2 } from "../apps/sheets";
import { getTemplate, loadTemplates, renderTemplate } from "../apps/templates";
import { TextEditor } from "../apps/text-editor";
import { ArrayField, SchemaField, SetField, TypedObjectField, TypedSchemaField } from "../data/container-fields";
import { DataField } from "../data/field";
import { DataModel } from "../data/model";
import { EmbeddedDataField, TypeDataModel } from "../data/model-fields";
import * as scalarFields from "../data/scalar-fields";
import { Roll } from "../dice/roll";
import * as terms from "../dice/terms";
import { CompendiumCollection } from "../documents/compendium";
import { Document } from "../documents/document";
import { RegionBehaviorType } from "../documents/region";
import { deepClone, equals, randomID } from "../shared/data";
import { canvas } from "../shell/canvas";
import { TokenRuler } from "../shell/ruler";
import { Token } from "../shell/token";
import { Collection } from "./collection";
import { DOCUMENT_CLASSES } from "./config";
import { CONST } from "./const";
import { cleanHTML } from "./dom";
import { sandbox } from "./handle";
import { Hooks } from "./hooks";
import { Localization } from "./i18n";
import { deprecated } from "./monitor";
import { _del, ForcedDeletion, ForcedReplacement } from "./operators";
import { isV14 } from "./page";
import { CONFIG, game, ui } from "./state";
import * as utils from "./utils";
import { fromUuid, fromUuidSync, parseUuid } from "./uuid";

function objectsEqual(a: unknown, b: unknown): boolean {
  if (isV14) deprecated("objectsEqual", "equals");
  return equals(a, b);
}

export function exposeGlobals(): void {
  const { lineageOf: _internal, ...helpers } = utils;
  const containers = { ArrayField, SchemaField, SetField, TypedObjectField, TypedSchemaField, EmbeddedDataField };
  const foundry = {
    CONST,
    abstract: { DataModel, TypeDataModel, Document },
    applications: {
      instances,
      api: { ApplicationV2, HandlebarsApplicationMixin, DocumentSheetV2, DialogV2 },
      apps: { DocumentSheetConfig },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      sheets: { ActorSheetV2, ItemSheetV2 },
      ux: { FormDataExtended, TextEditor },
    },
    canvas: { placeables: { Token, tokens: { TokenRuler } } },
    data: {
      fields: { DataField, ...scalarFields, ...containers },
      regionBehaviors: { RegionBehaviorType },
      ...(isV14 && { operators: { ForcedDeletion, ForcedReplacement } }),
    },
    dice: { Roll, terms },
    documents: { ...DOCUMENT_CLASSES, collections: { CompendiumCollection } },
    helpers: { Hooks, Localization },
    utils: {
      ...helpers,
      Collection,
      cleanHTML,
      deepClone,
      randomID,
      fromUuid,
      fromUuidSync,
      parseUuid,
      objectsEqual,
      ...(isV14 && { equals }),
    },
  };
  Object.assign(Math, { clamp: (number: number, min: number, max: number) => Math.min(Math.max(number, min), max) });
  const getDocumentClass = (name: string): unknown => CONFIG.documents(name).documentClass;
  Object.assign(globalThis, DOCUMENT_CLASSES, {
    foundry,
    game,
    CONFIG,
    CONST,
    Hooks,
    ui,
    canvas,
    Handlebars,
    Roll,
    sandbox,
  });
  Object.assign(
    globalThis,
    { fromUuid, fromUuidSync, getDocumentClass },
    isV14 && { _del, _replace: ForcedReplacement.create },
  );
}
