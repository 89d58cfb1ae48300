import type { Feature } from "../../engine/feature";
import { onChatInput } from "./command";
import { registerEnricher } from "./links";

/** Rolls that are typed: in the chat, and as buttons in a journal. */
export const typing: Feature = {
  init: registerEnricher,
  listen: () => void Hooks.on("chatMessage", onChatInput),
};
