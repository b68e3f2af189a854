/* Makes the order code for a form. campaign/exchange/order_codes.py describes the format. */
function orderCode(prefix, formData) {
  "use strict";
  // order_codes.py reads this table too, so it must stay JSON. Codes already posted depend on its
  // order. A field is of a named type, or is one of a list of choices.
  const KINDS = {
    "attack": {"tile": "tile", "planetstrike": "switch", "army": "numbers", "dice": "dice"},
    "report": {
      "battle": "number", "winner": ["attacker", "defender", "draw"], "dice": "dice",
      "score": "numbers", "destroyed": "numbers", "army": "numbers"
    },
    "confirm": {"battle": "number"},
    "counter-attack": {"battle": "number", "tile": "tile", "dice": "dice"},
    "claim": {"tile": "tile"},
    "build": {
      "tile": "tile",
      "building": ["power station", "shield generator", "manufactorum", "command bastion"]
    },
    "train": {"battle": "number", "dice": "dice"},
    "skill": {"training": "number", "skill": "text"},
    "attend": {"here": "switch"},
    "build-any": {"tile": "tile", "building": "text"},
    "roll-table": {"table": "text", "battle": "number", "dice": "dice"},
    "roll-further": {"event": "number", "dice": "dice"},
    "choose": {"event": "number", "choice": "text"}
  };
  const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  const PRIME = 32749;

  const refuse = (message) => {
    throw new Error(message);
  };
  const values = (name) => formData.getAll(name).map((each) => each.trim()).filter(Boolean);
  const text = (name) => values(name)[0] || "";
  const required = (name) => text(name) || refuse(`The ${name} is missing.`);
  const counted = (numbers) => [numbers.length, ...numbers];
  const unsigned = (number) => (number < 0 ? -2 * number - 1 : 2 * number);

  function whole(typed, name) {
    if (!/^[0-9]{1,9}$/.test(typed)) refuse(`The ${name} should be a whole number, not "${typed}".`);
    return Number(typed);
  }

  function choice(name, choices) {
    const index = choices.indexOf(required(name).toLowerCase());
    return index < 0 ? refuse(`There is no ${name} called "${text(name)}".`) : index;
  }

  function tile(name) {
    const typed = required(name);
    const [, minus, letters, row] =
      /^(-?) ?([A-Z]{1,3}) ?(-?[0-9]{1,9})$/.exec(typed.toUpperCase()) ||
      refuse(`"${typed}" is not a tile: write column letters and a row number, such as C4.`);
    const column = [...letters].reduce((sum, each) => sum * 26 + each.charCodeAt(0) - 64, 0);
    return [unsigned(minus ? -column : column - 1), unsigned(Number(row))];
  }

  function dice(name) {
    const faces = values(name).join(" ").split(/[\s,;+]+/).filter(Boolean);
    for (const face of faces) {
      if (!/^[1-6]$/.test(face)) refuse(`A die shows 1 to 6, not "${face}". Write dice as 3, 4.`);
    }
    return counted(faces.map(Number));
  }

  const TYPES = {
    tile,
    dice,
    switch: (name) => [Number(text(name) === "1")],
    number: (name) => [whole(required(name), name)],
    numbers: (name) => counted(values(name).map((each) => whole(each, name))),
    text: (name) => counted([...text(name)].map((each) => each.codePointAt(0) ^ 0x60)),
  };

  function spelled(number) {
    let symbols = ALPHABET[number % 16];
    while ((number = Math.floor(number / 16))) symbols = ALPHABET[16 + (number % 16)] + symbols;
    return symbols;
  }

  const kind = choice("order", Object.keys(KINDS));
  const numbers = Object.entries(Object.values(KINDS)[kind]).flatMap(([name, type]) =>
    Array.isArray(type) ? [choice(name, type)] : TYPES[type](name),
  );
  if (![0, 2].includes(values("score").length)) refuse("Give both sides' scores, or neither.");
  const body = prefix + [kind, ...numbers].map(spelled).join("");
  const rest = [...body, ..."000"].reduce(
    (sum, each) => (sum * 32 + ALPHABET.indexOf(each)) % PRIME,
    0,
  );
  const check = (PRIME + 1 - rest) % PRIME;
  return body + ALPHABET[check >> 10] + ALPHABET[(check >> 5) & 31] + ALPHABET[check & 31];
}
