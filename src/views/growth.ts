/** Experience in words: what it buys, and where it has gone. */
import { nextRaise, whyNotRaise } from "../rules/changes";
import type { Rating } from "../rules/ids";
import { shownRatings } from "../rules/ratings";
import { baseRating } from "../rules/reading";
import type { Ruleset } from "../rules/ruleset";
import { experienceOf, type GrowthLine, isRaise, type Patient, type Talent } from "../rules/state";
import { refusalPhrase } from "./naming";
import { counted, type Phrase, phrase, ratingName, signed, type Wording } from "./phrase";

type Raised = { rating?: Rating | null; name?: string; to?: number };

const nameOf = ({ rating, name = "" }: Raised): Wording => (rating ? ratingName(rating) : name);

/** A skill is a bonus, and has a sign. */
const figure = ({ rating }: Raised, value: number): string | number => (rating ? value : signed(value));

export const pointsPhrase = (points: number): Phrase => counted("BLESSURES.Growth.points", points);

/** "Vigour raised to 6". */
export const raisePhrase = (raised: Raised): Phrase =>
  phrase("BLESSURES.Growth.raised", { talent: nameOf(raised), to: figure(raised, raised.to ?? 0) });

interface Learner {
  name: string;
  patient: Patient;
  /** As they are written on the sheet, without effects. */
  ratings: Record<Rating, number>;
  skills: { id: string; name: string; bonus: number }[];
}

export function offersView({ name: learner, patient, ratings, skills }: Learner, rules: Ruleset) {
  const offer = (talent: Talent & { name?: string }, value: number) => {
    const raise = nextRaise(patient, talent, value, rules);
    const refusal = whyNotRaise(patient, raise);
    const [name, to] = [nameOf(talent), figure(talent, raise.to)];
    return {
      ...raise,
      name,
      step: phrase("BLESSURES.Growth.step", { from: figure(talent, value), to }),
      price: counted("BLESSURES.Growth.price", raise.cost),
      label: phrase("BLESSURES.Growth.raise", { talent: name, to, points: pointsPhrase(raise.cost) }),
      why: refusal && refusalPhrase(refusal, learner),
    };
  };
  return {
    held: counted("BLESSURES.Growth.held", experienceOf(patient)),
    groups: [
      {
        title: "BLESSURES.Effects.group.ratings",
        offers: shownRatings(rules).map((rating) => offer({ rating, skill: "" }, baseRating({ ratings }, rating))),
      },
      {
        title: "BLESSURES.Items.title.skill",
        offers: skills.map(({ id, name, bonus }) => offer({ rating: null, skill: id, name }, bonus)),
      },
    ].filter(({ offers }) => offers.length > 0),
  };
}

function dayOf({ date }: GrowthLine, lang: string): string {
  const day = new Date(date);
  return Number.isNaN(day.getTime()) ? "" : day.toLocaleDateString(lang, { dateStyle: "medium" });
}

/** Newest first. What was edited by hand has a line too, so that the record adds up. */
export function recordView({ growth, unrecordedExperience }: Patient, lang: string) {
  const lines = Object.values(growth)
    .sort((a, b) => b.date.localeCompare(a.date))
    .map((line) => ({
      day: dayOf(line, lang),
      text: isRaise(line) ? raisePhrase(line) : line.name || phrase("BLESSURES.Growth.noReason"),
      points: signed(line.points),
    }));
  const byHand = { day: "", text: phrase("BLESSURES.Growth.byHand"), points: signed(unrecordedExperience) };
  return unrecordedExperience === 0 ? lines : [...lines, byHand];
}
