// How near the pointer must come to a point and to a line, in pixels.
const pointReach = 6;
const lineReach = 3;
// So many points are offered at one place, and so many lines.
const mostNear = 3;

const linesOf = ({ outline, more = [] }) => [outline, ...more];
const sides = (line) => line.map((from, i) => [from, line[(i + 1) % line.length]]);

// extent is the area within a part's widest line. Its holes count, so that what surrounds the rest comes after it.
function extent(part) {
  const areaOf = (line) => Math.abs(sides(line).reduce((sum, [a, b]) => sum + a[0] * b[1] - a[1] * b[0], 0)) / 2;
  return Math.max(...linesOf(part).map(areaOf));
}

function contains(part, x, y) {
  const isCrossed = ([a, b]) => a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1]);
  return linesOf(part).flatMap(sides).filter(isCrossed).length % 2 === 1;
}

function distance(part, x, y) {
  if (part.outline.length < 2) return Math.hypot(part.at[0] - x, part.at[1] - y);
  const stretches = linesOf(part).flatMap((line) => sides(line).slice(0, -1));
  return stretches.reduce((least, [a, b]) => {
    const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
    const along = Math.max(0, Math.min(1, ((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy || 1)));
    return Math.min(least, Math.hypot(a[0] + along * dx - x, a[1] + along * dy - y));
  }, Infinity);
}

// partsAt returns the parts at a place, the most particular first: points, lines, then areas from the smallest.
export function partsAt(parts, x, y, pixel) {
  const nearest = (candidates, reach) =>
    candidates
      .map((part) => ({ part, away: distance(part, x, y) }))
      .filter(({ part, away }) => away <= Math.max(reach * pixel, part.radius ?? 0))
      .sort((a, b) => a.away - b.away)
      .slice(0, mostNear)
      .map(({ part }) => part);
  const areas = parts.filter((part) => part.area && contains(part, x, y)).sort((a, b) => extent(a) - extent(b));
  const points = parts.filter((part) => part.outline.length < 2);
  const lines = parts.filter((part) => !part.area && part.outline.length > 1);
  return [...nearest(points, pointReach), ...nearest(lines, lineReach), ...areas];
}

// pathOf returns path data that marks a part.
export function pathOf(part, pixel) {
  const [x, y] = part.at;
  const r = Math.max(pointReach * pixel, part.radius ?? 0);
  if (part.outline.length < 2) return `M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`;
  return linesOf(part).map((line) => `M${line.join(" ")}${part.area ? "Z" : ""}`).join("");
}
