// How near the pointer must come to a point and to a line, in pixels.
const pointReach = 6;
const lineReach = 3;

const sides = (outline) => outline.map((from, i) => [from, outline[(i + 1) % outline.length]]);
const areaOf = (outline) => Math.abs(sides(outline).reduce((sum, [a, b]) => sum + a[0] * b[1] - a[1] * b[0], 0)) / 2;

function contains(outline, x, y) {
  const crossed = sides(outline).filter(([a, b]) => a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1]));
  return crossed.length % 2 === 1;
}

function distance({ at, outline }, x, y) {
  if (outline.length < 2) return Math.hypot(at[0] - x, at[1] - y);
  return sides(outline).slice(0, -1).reduce((least, [a, b]) => {
    const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
    const along = Math.max(0, Math.min(1, ((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy || 1)));
    return Math.min(least, Math.hypot(a[0] + along * dx - x, a[1] + along * dy - y));
  }, Infinity);
}

// partsAt returns the parts at a place, the most particular first: a point, a line, then areas from the smallest.
export function partsAt(parts, x, y, pixel) {
  const nearest = (candidates, reach) =>
    candidates.map((part) => [distance(part, x, y), part]).filter(([d]) => d <= reach * pixel).sort((a, b) => a[0] - b[0]).slice(0, 1).map(([, part]) => part);
  const areas = parts.filter((part) => part.area && contains(part.outline, x, y)).sort((a, b) => areaOf(a.outline) - areaOf(b.outline));
  const points = parts.filter((part) => part.outline.length < 2);
  const lines = parts.filter((part) => !part.area && part.outline.length > 1);
  return [...nearest(points, pointReach), ...nearest(lines, lineReach), ...areas].slice(0, 4);
}

// pathOf returns path data that marks a part.
export function pathOf({ at: [x, y], outline, area }, pixel) {
  const r = pointReach * pixel;
  if (outline.length < 2) return `M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`;
  return `M${outline.join(" ")}${area ? "Z" : ""}`;
}
