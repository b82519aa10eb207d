// A scene in a link's fragment, which browsers send to no server:
//
//   #v=1&puzzle=seats&neighbors=sight&rule=B0%2FS01234&hide=1&map=H4sIAAAA...
//
// `map` is the text, gzipped, in base64url. It comes last, so a link that is cut short fails gzip's
// checksum. People keep links: version 1 must open for good, and any change needs a new version.
import type { Engine } from "./engine";
import { maxBytes, readMap, TooLarge } from "./reading";
import { partSeatings, type Scene } from "./scene";

const version = "1";
const longestRule = "B012345678/S012345678".length;

export interface Link {
  scene: Scene;
  hideAnswers: boolean;
}

export async function toFragment({ scene: { map, seating }, hideAnswers }: Link): Promise<string> {
  const zipped = new Blob([map.text]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(zipped).arrayBuffer());
  const fields = new URLSearchParams({
    v: version,
    puzzle: map.puzzle,
    ...(map.puzzle === "seats" && seating),
    ...(hideAnswers && { hide: "1" }),
    map: bytes.toBase64({ alphabet: "base64url", omitPadding: true }),
  });
  return `#${fields.toString()}`;
}

// Stops at the size limit, as a short link can unpack to gigabytes.
async function unpack(base64: string): Promise<Blob> {
  const zipped = new Blob([Uint8Array.fromBase64(base64, { alphabet: "base64url" })]);
  const reader = zipped
    .stream()
    .pipeThrough<Uint8Array>(new DecompressionStream("gzip"))
    .getReader();
  const pieces: Uint8Array[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > maxBytes) throw new TooLarge("The map in this link");
    pieces.push(next.value);
  }
  return new Blob(pieces);
}

function oneOf<Value extends string>(value: string | null, ...allowed: Value[]): Value {
  const found = allowed.find((each) => each === value);
  if (found === undefined) throw new RangeError(`expected ${allowed.join(" or ")}`);
  return found;
}

async function readVersion1(engine: Engine, fields: URLSearchParams): Promise<Link> {
  oneOf(fields.get("v"), "1");
  const puzzle = oneOf(fields.get("puzzle"), "seats", "patrol");
  const [usual] = partSeatings;
  const neighbors = oneOf(fields.get("neighbors") ?? usual.neighbors, "adjacent", "sight");
  const ruleText = fields.get("rule") ?? usual.rule;
  if (ruleText.length > longestRule) throw new RangeError("the rule is too long");
  const { rule } = await engine.call("rule", { rule: ruleText });
  const { map } = await readMap(engine, "link", await unpack(fields.get("map") ?? ""), puzzle);
  return { scene: { map, seating: { neighbors, rule } }, hideAnswers: fields.get("hide") === "1" };
}

export async function fromFragment(engine: Engine, fragment: string): Promise<Link> {
  const fields = new URLSearchParams(fragment.slice(1));
  if (Number(fields.get("v")) > Number(version)) {
    throw new Error("This link is from a newer release of gridfate. Open it in that one.");
  }
  try {
    return await readVersion1(engine, fields);
  } catch (error) {
    if (error instanceof TooLarge) throw error;
    throw new Error("This link is damaged, so its map was not opened. Was it copied whole?", {
      cause: error,
    });
  }
}
