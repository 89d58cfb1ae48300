import { start } from "./foundry/engine/start";
import { FEATURES } from "./foundry/features";
import { WINDOWS } from "./foundry/windows";

start([...FEATURES, WINDOWS]);
