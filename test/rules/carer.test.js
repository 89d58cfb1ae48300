import { expect, test } from "vitest";
import { followCarer, regimenOnReturn, turnsDuring } from "../../src/rules/ledger/carer";
import { Game } from "./game";
import { ailment, AWAY, CARE, D20, DAY, deepFreeze } from "./table";

/** A patient and their nurse, who share a clock. */
class Ward {
  patient = new Game(D20);
  nurse = new Game(D20);
  knows = [];
  heard = 0;

  constructor(regimen = {}) {
    this.patient.post({ type: "regimen", regimen: { ...CARE, carer: "nurse", ...regimen } });
  }

  follow() {
    const { patient, nurse, knows } = this;
    const label = {
      key: `news${++this.heard}`,
      card: "",
      at: patient.made + 0.5,
      revision: 0,
      undone: false,
      answers: "",
    };
    const carer = nurse && { ledger: nurse.ledger, knows };
    patient.ledger = deepFreeze(followCarer(patient.ledger, carer, label, patient.moment, patient.luck));
    return this;
  }

  /** Gives what `deed` gives. */
  befall(deed) {
    const { made, now } = this.patient;
    const result = deed(Object.assign(this.nurse, { made, now }));
    this.patient.made = this.nurse.made;
    return result;
  }

  declare(fate) {
    const card = this.befall((nurse) => nurse.post({ type: "fate", fate }));
    this.follow();
    return card;
  }

  /** Gives the patient's wounds afterwards. */
  wait(days) {
    this.patient.wait(days * DAY);
    return this.patient.severities;
  }
}

function halfHealed(regimen) {
  const ward = new Ward(regimen);
  ward.patient.hit("grave", "leftArm");
  ward.wait(0.5);
  return ward;
}

test.each(["dead", "unconscious"])("care stops while the carer is %s, and what it had done is kept", (fate) => {
  const ward = halfHealed();
  ward.declare(fate);
  expect(ward.wait(5)).toEqual(["grave"]);
  ward.declare("conscious");
  expect([ward.wait(0.25), ward.wait(0.25)]).toEqual([["grave"], ["light"]]);
});

test("care stops when the carer is deleted, and is told so once", () => {
  const ward = Object.assign(halfHealed(), { nurse: null }).follow();
  const { ledger } = ward.patient;
  expect(ledger.patient.regimen).toMatchObject({ mode: "care", carerIs: "gone" });
  expect(ward.follow().patient.ledger).toBe(ledger);
  expect(ward.wait(5)).toEqual(["grave"]);
});

test("what the carer learns counts from then on", () => {
  const ward = new Ward();
  ward.patient.post(ailment());
  expect(ward.wait(5)).toEqual(["light"]);
  Object.assign(ward, { knows: ["fever"] }).follow();
  expect([ward.wait(0.5), ward.wait(0.5)]).toEqual([["light"], []]);
});

test("undoing the carer's death gives the days of care back, and redoing it takes them again", () => {
  const ward = halfHealed();
  const death = ward.declare("dead");
  ward.wait(1);
  ward.befall((nurse) => nurse.undo(death));
  expect([ward.follow().wait(0), ward.wait(0.5)]).toEqual([["light"], []]);
  ward.befall((nurse) => nurse.apply(death));
  expect(ward.follow().wait(0)).toEqual(["grave"]);
});

test("a blow that is corrected into felling the carer counts from when it was dealt", () => {
  const ward = halfHealed();
  const blow = ward.befall((nurse) => nurse.hit("light", "chest"));
  expect(ward.follow().wait(1)).toEqual(["light"]);
  ward.befall((nurse) => nurse.correct(blow, { severity: "critical" }));
  expect(ward.follow().wait(0)).toEqual(["grave"]);
});

test("a carer whom the GM chose though they were out goes on caring, until they next fall", () => {
  const ward = halfHealed({ carerIs: "waived" });
  ward.declare("unconscious");
  expect(ward.wait(0.5)).toEqual(["light"]);
  ward.declare("conscious");
  ward.declare("unconscious");
  expect(ward.patient.patient.regimen.carerIs).toBe("out");
});

test("a carer who gets up in the middle of a wait is found to have done so, at that time", () => {
  const nurse = new Game(D20);
  const [first] = ["leftArm", "rightArm"].map((location) => nurse.hit("grave", location));
  const rest = nurse.rest(2, CARE);
  expect(turnsDuring(nurse.ledger, rest.key, "nurse")).toEqual([{ at: DAY, carer: "nurse", carerIs: "able" }]);
  const wait = nurse.pass({ type: "wait", seconds: 5 * DAY }, true);
  expect([wait.key, first.key, "none"].flatMap((key) => turnsDuring(nurse.ledger, key, "nurse"))).toEqual([]);

  const { patient } = halfHealed();
  const turns = [{ at: DAY * 0.75, carer: "nurse", carerIs: "out" }];
  patient.pass({ type: "wait", seconds: 5 * DAY, turns });
  expect(patient.severities).toEqual(["grave"]);
});

test("whoever comes back finds their carer as they now are", () => {
  const { patient, nurse } = new Ward();
  patient.post({ type: "regimen", regimen: AWAY });
  const found = (carer) => regimenOnReturn(patient.patient, carer, D20);
  expect(found(null)).toMatchObject({ mode: "care", carer: "nurse", carerIs: "gone", knows: [] });
  nurse.post({ type: "regimen", regimen: AWAY });
  expect(found({ ledger: nurse.ledger, knows: ["fever"] })).toMatchObject({ carerIs: "away", knows: ["fever"] });
  expect(regimenOnReturn(nurse.patient, null, D20).carerIs).toBe("able");
});
