/** Writes web/generated/ and nothing else, which is all that the type checker and the unit tests need of a build. */
import { writeTables } from "./python";

await writeTables();
