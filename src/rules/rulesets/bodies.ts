import { type ShippedPart, USUAL_ROLES } from "../ids";
import type { BodyPlan, Part } from "../ruleset";

const part = (id: ShippedPart, from: number, to = from, role = USUAL_ROLES[id]): Part => ({
  id,
  name: "",
  role,
  from,
  to,
});

const plan = (id: string, ...parts: Part[]): BodyPlan => ({ id, name: "", parts });

export const BODIES: BodyPlan[] = [
  plan(
    "quadruped",
    part("head", 1, 3),
    part("heart", 4),
    part("chest", 5, 8),
    part("abdomen", 9, 12),
    part("rightForeleg", 13, 14),
    part("leftForeleg", 15, 16),
    part("rightHindLeg", 17, 18),
    part("leftHindLeg", 19, 20),
  ),
  plan(
    "bird",
    part("head", 1, 2),
    part("heart", 3),
    part("chest", 4, 6),
    part("abdomen", 7, 8),
    part("rightWing", 9, 12),
    part("leftWing", 13, 16),
    part("rightLeg", 17, 18),
    part("leftLeg", 19, 20),
  ),
  plan(
    "dragon",
    part("head", 1, 2),
    part("heart", 3),
    part("chest", 4, 6),
    part("abdomen", 7, 8),
    part("rightWing", 9, 10),
    part("leftWing", 11, 12),
    part("rightForeleg", 13),
    part("leftForeleg", 14),
    part("rightHindLeg", 15),
    part("leftHindLeg", 16),
    part("tail", 17, 20),
  ),
  plan(
    "serpent",
    part("head", 1, 4),
    part("heart", 5),
    part("chest", 6, 10),
    part("abdomen", 11, 15),
    // A serpent moves on its tail.
    part("tail", 16, 20, "leg"),
  ),
  plan(
    "spider",
    part("head", 1, 3),
    part("heart", 4),
    part("chest", 5, 7),
    part("abdomen", 8, 12),
    part("leg1", 13),
    part("leg2", 14),
    part("leg3", 15),
    part("leg4", 16),
    part("leg5", 17),
    part("leg6", 18),
    part("leg7", 19),
    part("leg8", 20),
  ),
  plan("formless"),
];
