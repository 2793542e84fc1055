export function setup({ random }) {
  const word = () =>
    random().toString(36).slice(2, 8);
  return Array.from(
    { length: 200 },
    word,
  );
}

// Engines put off joining strings until
// they are read, so each case also
// searches the text that it built.
const used = (text) =>
  text.lastIndexOf('z');

export const cases = {
  plus(words) {
    let text = '';
    for (const word of words)
      text += word;
    return used(text);
  },
  join: (words) => used(words.join('')),
  concat: (words) =>
    used(''.concat(...words)),
};
