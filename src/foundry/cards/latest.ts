/** Ledgers are in the order of the server's clock, which a client only knows from the stamps on messages. */
import { createdAt, everyMessage } from "../documents/message";

let latest: number | undefined;

/** When the newest message was made. */
export function latestCardTime(): number {
  if (latest !== undefined) return latest;
  return (latest = everyMessage().reduce((time, message) => Math.max(time, createdAt(message)), 0));
}

export function noteCardTime(message: ChatMessage.Implementation): void {
  latest = Math.max(latestCardTime(), createdAt(message));
}
