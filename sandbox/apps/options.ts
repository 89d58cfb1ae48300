import { lineageOf } from "../core/utils";
import { asData, deepClone, isPlain, type Data } from "../shared/data";
import type { FormDataExtended } from "./form-data";
import type { Position } from "./frame";

type Action = (event: MouseEvent, target: HTMLElement) => unknown;

export interface FormConfig {
  handler?: (event: Event, form: HTMLFormElement, formData: FormDataExtended, options?: Data) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface HeaderControl {
  icon: string;
  label: string;
  action: string;
}

export interface AppOptions extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: keyof HTMLElementTagNameMap;
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string;
    resizable?: boolean;
    minimizable: boolean;
    contentClasses: string[];
    controls?: HeaderControl[];
  };
  actions: Record<string, Action | { handler: Action; buttons: number[] } | undefined>;
  form: FormConfig;
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string; icon?: string };
  tab?: string | Record<string, string>;
}

export interface TabGroup {
  tabs: (Data & { id: string })[];
  initial?: string;
  labelPrefix?: string;
}

function mergeInto(target: Data, source: Data): Data {
  for (const [key, value] of Object.entries(source)) {
    const current = target[key];
    if (Array.isArray(current) && Array.isArray(value)) current.push(...(value as unknown[]));
    else if (isPlain(current) && isPlain(value)) mergeInto(current, value);
    else target[key] = deepClone(value);
  }
  return target;
}

/** `DEFAULT_OPTIONS` merge down the class chain, and their arrays add up. */
export function mergeOptions(Application: object, given: Data): AppOptions {
  const defaults = lineageOf(Application).filter((link) => Object.hasOwn(link, "DEFAULT_OPTIONS"));
  return [...defaults.toReversed().map((link) => asData(link.DEFAULT_OPTIONS)), given].reduce(
    mergeInto,
    {},
  ) as AppOptions;
}
