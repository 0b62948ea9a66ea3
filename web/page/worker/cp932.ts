const decoder = new TextDecoder("shift_jis", { fatal: true });
const utf8Decoder = new TextDecoder();
const utf8Encoder = new TextEncoder();

function decode(bytes: Uint8Array): string | undefined {
  try {
    return decoder.decode(bytes);
  } catch {
    return undefined;
  }
}

/** Browsers only decode, so every code is tried. Where two give one character, Windows's wins. */
function tableOfCodes(): Map<string, number[]> {
  const lenient = new TextDecoder("shift_jis");
  const table = new Map<string, number[]>();
  for (let code = 0; code <= 0xfcff; code++) {
    const bytes = code > 0xff ? [code >> 8, code & 0xff] : [code];
    const character = lenient.decode(Uint8Array.from(bytes));
    const isRepeatedLater = bytes[0] === 0xed || bytes[0] === 0xee;
    if (character.length === 1 && !isRepeatedLater && !table.has(character)) {
      table.set(character, bytes);
    }
  }
  table.delete("\uFFFD");
  return table;
}

let codes: Map<string, number[]> | undefined;

function encode(text: string): Uint8Array | undefined {
  codes ??= tableOfCodes();
  const bytes: number[] = [];
  for (const character of text) {
    const code = codes.get(character);
    if (!code) return undefined;
    bytes.push(...code);
  }
  return Uint8Array.from(bytes);
}

/** From CP932 to UTF-8, or back. Nothing if some of it cannot be converted. */
export function cp932(decodes: boolean, bytes: Uint8Array): Uint8Array | undefined {
  if (!decodes) return encode(utf8Decoder.decode(bytes));
  const text = decode(bytes);
  return text === undefined ? undefined : utf8Encoder.encode(text);
}
