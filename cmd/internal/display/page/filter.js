const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

// matcher returns a test of whether a text has all the words of a query, in any order, case or accent.
export function matcher(query) {
  const words = plain(query).split(/[\s,]+/);
  return (text) => {
    const searched = plain(text);
    return words.every((word) => searched.includes(word));
  };
}
