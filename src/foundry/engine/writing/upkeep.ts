/**
 * The one loop that keeps all that follows from an actor's state in line with it. Hooks say which actors have changed,
 * and the writer takes them through every chore. A chore writes nothing for an actor who is as they should be.
 */
import { isGroup } from "../../../rules/file";
import type { Moment } from "../../../rules/state";
import { hasChanged } from "../../base/compat";
import { everyoneInPlay, isInPlay } from "../../base/in-play";
import { hasOwnState, type Person, personAt, persons, unlinkedTokens } from "../../base/people";
import { batchesOf, until } from "../../base/queue";
import { moments } from "../../base/world";
import { isUpgrade } from "../../data/documents/older-format";
import { bearerOf } from "../../data/effects/identity";
import { inTurnAsWriter, isWrittenHere, mayWrite, reportFailure, writerOf } from "./writer";

interface Pass {
  /** Those who have changed. This client may not be the writer of all. */
  actors: Person[];
  /** It looks at everyone: this client has just become a writer, or the rules have changed. */
  isWholeWorld: boolean;
  /** As of the change, since the clock may have moved by the time that the pass runs. */
  now: number;
  momentOf: (actor: Person) => Moment;
}

export interface Chore {
  run(pass: Pass): Promise<unknown>;
  /** Hears of a change at once, on every client. */
  note?(actors: Person[]): void;
  /** For a chore that callers wait for. It is asked on any client. */
  isDone?(actors: Person[]): boolean;
}

/** An icon that a module forbids never comes, and is no reason to keep a macro waiting. */
const PATIENCE = 3000;
/** Foundry takes embedded documents one parent at a time, so this many requests go out together. */
const AT_ONCE = 50;

export const CHORES: Chore[] = [];

/** The pass that has yet to start. Changes join it for as long as the clock stands still. */
let waiting: (Omit<Pass, "actors"> & { changed: Set<Person> }) | undefined;

/** Unlinked tokens inherit a change, and no hook fires for them. */
export function withHeirs(actors: Person[]): Person[] {
  const bases = new Set(actors.flatMap(({ id, isToken }) => (isToken ? [] : id)));
  const tokens = bases.size > 0 ? unlinkedTokens().filter((token) => bases.has(token.actorId) && isInPlay(token)) : [];
  return persons([...actors, ...tokens.map(({ actor }) => actor)]);
}

function nextPass(): NonNullable<typeof waiting> {
  const { worldTime: now } = game.time;
  if (waiting?.now === now) return waiting;
  const pass = (waiting = { changed: new Set<Person>(), isWholeWorld: false, momentOf: moments(), now });
  const close = (): void => {
    if (waiting === pass) waiting = undefined;
  };
  // After the hooks of one write, which may be a hundred.
  queueMicrotask(() => {
    void inTurnAsWriter(async () => {
      close();
      const all = pass.isWholeWorld ? persons([...everyoneInPlay(), ...pass.changed]) : withHeirs([...pass.changed]);
      for (const chore of CHORES) {
        const actors = all.filter((actor) => personAt(actor.uuid) === actor);
        await chore.run({ ...pass, actors }).catch(reportFailure);
      }
    }).finally(close);
  });
  return pass;
}

/** With nobody, it still makes a pass, as a deletion calls for. */
export function keepUpWith(actors: unknown[] = []): void {
  for (const chore of CHORES) chore.note?.(persons(actors));
  if (!game.ready || !mayWrite()) return;
  const { changed } = nextPass();
  for (const actor of persons(actors)) changed.add(actor);
}

export function keepUpWithWorld(): void {
  if (game.ready && mayWrite()) nextPass().isWholeWorld = true;
}

export const untilKeptUp = (actors: Person[], patience = PATIENCE): Promise<boolean> =>
  until(() => CHORES.every((chore) => chore.isDone?.(actors.filter(writerOf)) ?? true), patience);

/** A base actor goes first: its tokens inherit what it is given, and would otherwise each write their own. */
export async function writeEach(actors: Person[], write: (actor: Person) => Promise<unknown>): Promise<void> {
  const own = actors.filter(isWrittenHere);
  for (const group of [own.filter(({ isToken }) => !isToken), own.filter(({ isToken }) => isToken)])
    for (const batch of batchesOf(group, AT_ONCE))
      await Promise.all(batch.map((one) => write(one).catch(console.warn)));
}

/** Whether these are the options of a write that only shows an actor's state, and so calls for no other pass. */
export const isMirroring = (options: unknown): boolean => isGroup(options) && "blessuresMirror" in options;

export function listenForChanges(): void {
  Hooks.on("createActor", (actor) => keepUpWith([actor]));
  Hooks.on("updateActor", (actor, changed, options) => {
    if (hasChanged(changed, "system") && !isUpgrade(options)) keepUpWith([actor]);
  });
  for (const verb of ["create", "update", "delete"] as const)
    for (const name of ["Item", "ActiveEffect"] as const)
      Hooks.on(`${verb}${name}`, (document: Parameters<typeof bearerOf>[0], ...details: unknown[]) => {
        if (!details.some(isMirroring)) keepUpWith([bearerOf(document)]);
      });
  for (const hook of ["createToken", "updateToken"] as const)
    Hooks.on(hook, (token: TokenDocument.Implementation, changed: object) => {
      const matters =
        hook === "createToken" || ["hidden", "delta", "actorLink", "actorId"].some((key) => key in changed);
      if (matters && hasOwnState(token)) keepUpWith([token.actor]);
    });
  Hooks.on("canvasReady", ({ scene }) => keepUpWith(scene?.tokens.filter(hasOwnState).map(({ actor }) => actor)));
  Hooks.on("createCombatant", ({ actor }) => keepUpWith([actor]));
  for (const hook of ["deleteActor", "deleteToken", "deleteScene"] as const) Hooks.on(hook, () => keepUpWith());
}
