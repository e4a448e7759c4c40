// Which motifs a card gets: those that its name calls for, or else one that suits its kind.
import { MOTIFS } from "./motifs.js";

/** Words that call for a motif, besides its own name. */
const WORDS = {
  anvil: "forge smith armourer iron steel furnace foreman",
  armour: "plate mail veteran juggernaut guard bodyguard",
  axe: "raider reaver berserker raid warrior barbarian fury slayer",
  banner: "standard bearer rally rallying muster captain marshal leader herald flag honour",
  bat: "vampire dusk",
  bell: "ringer toll abbot abbey temple prelate",
  bird: "hawk crow roc heron wren kestrel rook raven harpy falcon eagle wing gull parrot",
  bolt: "lightning storm thunder spark shock cataclysm",
  bomb: "grenadier powder saboteur charge breaching barrage blast",
  book: "scholar reader archive archivist library page professor almanac lore teacher mentor",
  boot: "runner step march strider trail sidestep spur dancer traveler wanderer slip pounce",
  bow: "archer longbow crossbow hunter huntress hunt volley longshot arrow ballista aim dart",
  cannon: "bombard mortar artillery catapult siege",
  castle: "keep fort rampart palace stronghold palisade sanctum wall arena",
  cat: "grimalkin lion tiger panther stalker kitten",
  chest: "plunder spoil looter salvage treasure smuggler quartermaster store pack trophy",
  coins: "paymaster broker tithe cutpurse sutler merchant gold price larceny sellsword",
  compass: "scout pathfinder explorer map navigator guide adventurer expedition pilgrim",
  crown: "king queen prince princess regent lord chief ruler royal emperor empress",
  cup: "cook supper feast chef bowl pot host tea well",
  dagger: "knife assassin thief rogue ambush fixer strangler edge dirty",
  dragon: "drake wyrm slagmaw lizard monster",
  drum: "drummer drill beat",
  eye: "diviner seer watcher spyglass lens insight informant detective omen observatory scrying",
  fish: "shoal leviathan diver reef mermaid whale netter",
  fist: "brawler brawling breaker wrecker champion strength strong shove blow valor",
  flame: "fire ember cinder burn burner arsonist torch ash zealot fever",
  flask: "potion tonic draught poison salve physician alchemist brine",
  flower: "rose blossom garden yarrow nettle growth bloom",
  gate: "porter door portal",
  gear: "engine clockwork piston boiler drone tinker inventor robot machine winch steam works",
  gem: "pearl stone crystal diamond jewel glass mirror mine charm",
  ghost: "wraith shade wisp spirit phantom lurker vanishing fog mist",
  hammer: "maul flail builder mace ruin",
  heart: "surgeon medic mend mender mending healer friend love grace dressing martyr blood",
  helm: "knight paladin squire sergeant soldier recruit errant warden hero legion",
  hood: "cloak acolyte monk stranger spy hidden adept outlaw",
  horn: "call caller alarm",
  horse: "rider outrider lancer cavalry mule saddle steed mount",
  hourglass: "time slow stillness old ancient forethought",
  house: "home inn hospice cottage village holding",
  key: "keeper lock secret unbinding",
  lantern: "lamp lamplighter beacon light candle",
  leaf: "moss fern hedge herb shaman druid",
  lyre: "song singer ballad lullaby shanty anthem chorus chorister chanter music musician bard",
  mask: "trick trickster decoy feign sleight taunt jester actor deceiver whisper",
  moon: "night dream sleep vesper shadow",
  moth: "fairy butterfly pixie",
  mountain: "quarry crag ridge granite rock sinkhole slinger sling",
  ogre: "giant troll golem imp brute titan beast",
  owl: "sage wise",
  quill: "scribe ink lorcana writer poet artist apprentice",
  rat: "vermin quillback",
  rune: "glyph sigil runic runed ley word mark brand",
  scales: "judge judgment reeve oath odds law",
  scroll: "dispatch dispatches letter prayer rite plan decree",
  serpent: "adder asp snake coil leech venom fang eel",
  shield: "aegis brace parry defender protector guardian",
  ship: "harbour corsair ferryman admiral pirate sailor vessel boat deckhand rower crew",
  skull: "bone death dead grave barrow fallen curse withering villain spite grudge",
  spear: "pike pikeman lance javelin levy",
  spider: "web spinner silk",
  stag: "deer elk ox wild",
  star: "wish saint deity alien",
  sun: "dawn day morning divine",
  sword: "blade musketeer",
  swords: "duel duelist battle onslaught counterthrust fighter war flank",
  tent: "camp company",
  thorns: "thorn bramble barbed vine thistle",
  tower: "sentry sentinel",
  trap: "snare tripwire catcher baiter intercept",
  tree: "oak canopy forest wood alder orchard",
  wand: "sorcerer sorceress summoner mage magic magician spell enchantress",
  wave: "tide sea ocean water undertow washed marsh mire fen bog",
  wheat: "farm harvest farmer",
  whirl: "maelstrom gale wind shifting tempest",
  witch: "hex wizard",
  wolf: "hound dog pup puppy fox",
};

/** For a name that calls for nothing: what suits the words for a card's kind. */
const BY_KIND = [
  [/\bsong\b/, "lyre drum horn bell bird"],
  [/\b(location|place|field)\b/, "castle tower house tent mountain tree gate ship"],
  [/\b(item|equipment|potion)\b/, "chest key lantern gem flask cup compass hourglass book"],
  [/\b(action|event|spell|talent|feat)\b/, "bolt flame whirl star wand scroll wave eye rune sun"],
];
/** These say little, so any other word of the name comes first. */
const VAGUE = new Set("glyph legion old war keeper bearer adept hero company".split(" "));
/** A shorter word would be found inside too many others. */
const SHORTEST_PART = 4;

const NAMES = Object.keys(MOTIFS);
const motifByWord = new Map(
  NAMES.flatMap((motif) => [motif, ...WORDS[motif].split(" ")].map((word) => [word, motif])),
);
const parts = [...motifByWord.keys()].filter((word) => word.length >= SHORTEST_PART);

function motifOf(word) {
  const known = [word, word.replace(/s$/, "")].find((form) => motifByWord.has(form));
  return motifByWord.get(
    known ??
      parts.find((part) => word.endsWith(part)) ??
      parts.find((part) => word.startsWith(part)),
  );
}

/** The last word of an English name is what the card is, so it leads. */
function calledFor(text) {
  const words = (text.toLowerCase().match(/[a-z]+/g) ?? []).reverse();
  return words
    .toSorted((a, b) => VAGUE.has(a) - VAGUE.has(b))
    .map(motifOf)
    .filter(Boolean);
}

/** `[main, second]`, of which the second may be missing. `pick` takes one of a list. */
export function subjectsOf(name, kind, pick) {
  const named = [...new Set(calledFor(name))];
  if (named.length > 0) return named.slice(0, 2);
  const suited = BY_KIND.find(([pattern]) => pattern.test(kind.toLowerCase()))?.[1].split(" ");
  // Many cards share a kind, so its motif only ever comes second.
  const main = pick(suited ?? NAMES);
  return [main, calledFor(kind).find((motif) => motif !== main)];
}
