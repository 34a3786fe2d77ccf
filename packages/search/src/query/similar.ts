/**
 * Makes a function that counts the edits (insert, delete, replace, swap) from `word` to its argument, or with
 * `toPrefix` to the nearest start of its argument. Any count above `most` comes back as Infinity. It is fastest on
 * sorted words, since it keeps the rows that a word shares with the one before.
 */
export function editCounter(word: string, most: number, toPrefix = false): (other: string) => number {
  const width = word.length;
  const rows = Array.from({ length: width + most + 1 }, (_, depth) =>
    Int32Array.from({ length: width + 1 }, (__, column) => depth + column),
  );
  let previous = '';
  let filled = 0;
  let hopeless = false;

  return (other) => {
    if (other.length < width - most || (!toPrefix && other.length > width + most)) return Infinity;
    const height = Math.min(other.length, width + most);
    let depth = 0;
    while (depth < filled && other.charCodeAt(depth) === previous.charCodeAt(depth)) depth++;
    hopeless &&= depth === filled;
    for (; depth < height && !hopeless; depth++) {
      const above = rows[depth]!;
      const row = rows[depth + 1]!;
      const char = other.charCodeAt(depth);
      hopeless = depth >= most;
      for (let column = 1; column <= width; column++) {
        const cost = char === word.charCodeAt(column - 1) ? 0 : 1;
        let edits = Math.min(above[column]! + 1, row[column - 1]! + 1, above[column - 1]! + cost);
        if (char === word.charCodeAt(column - 2) && other.charCodeAt(depth - 1) === word.charCodeAt(column - 1)) {
          edits = Math.min(edits, rows[depth - 1]![column - 2]! + 1);
        }
        row[column] = edits;
        if (edits <= most) hopeless = false;
      }
    }
    previous = other;
    filled = depth;

    let edits = rows[depth]![width]!;
    for (let at = Math.max(0, width - most); toPrefix && at < depth; at++) edits = Math.min(edits, rows[at]![width]!);
    return edits <= most ? edits : Infinity;
  };
}

/** Takes linear time however many `*`s the pattern has, which neither a regular expression nor lunr's automaton does. */
export function wildcardMatcher(pattern: string): (word: string) => boolean {
  const [first = '', ...middle] = pattern.split(/\*+/);
  const last = middle.pop() ?? '';
  return (word) => {
    if (!word.startsWith(first) || !word.endsWith(last)) return false;
    let at = first.length;
    for (const piece of middle) {
      at = word.indexOf(piece, at);
      if (at < 0) return false;
      at += piece.length;
    }
    return at <= word.length - last.length;
  };
}
