import { baselineDrop, font, paint, svgElement } from './markup';

interface Line {
  letters: string[];
  rect: DOMRect;
}

/** HTML text as SVG text, line by line. What the page cuts off ends in an ellipsis. */
export function drawText(
  node: Text,
  style: CSSStyleDeclaration,
  { clip, turn }: { clip: DOMRect; turn: number },
): { text: SVGElement; rect: DOMRect }[] {
  const angle = (turn + (style.writingMode.startsWith('vertical') ? 90 : 0)) % 360;
  const isUpright = Math.abs(angle) % 180 === 90;
  return linesOf(node, clip, isUpright).map(({ letters, rect }) => {
    const [x, y] = [rect.x + rect.width / 2, rect.y + rect.height / 2];
    const attributes = {
      x: x - (isUpright ? rect.height : rect.width) / 2,
      y: y + baselineDrop(style),
      transform: angle === 0 ? undefined : `rotate(${angle} ${x} ${y})`,
      'xml:space': 'preserve',
      ...font(style),
      ...paint('fill', style.color),
    };
    return { text: svgElement('text', attributes, letters.join('')), rect };
  });
}

function linesOf(node: Text, clip: DOMRect, isUpright: boolean): Line[] {
  const lines: Line[] = [];
  const range = new Range();
  let lineStart = 0;
  for (const { segment, index } of new Intl.Segmenter().segment(node.data)) {
    range.setStart(node, index);
    range.setEnd(node, index + segment.length);
    const letter = range.getBoundingClientRect();
    if (letter.width === 0 || letter.height === 0) continue;
    const line = lines.at(-1);
    if (!holdsMiddle(clip, letter)) {
      line?.letters.splice(-1, 1, '…');
      if (line) break;
      continue;
    }
    const shown = segment.replace(/\s/g, ' ');
    const side = isUpright ? 'x' : 'y';
    if (line && Math.abs(letter[side] - line.rect[side]) < (isUpright ? letter.width : letter.height) / 2) {
      range.setStart(node, lineStart);
      line.letters.push(shown);
      line.rect = range.getBoundingClientRect();
    } else {
      lineStart = index;
      lines.push({ letters: [shown], rect: letter });
    }
  }
  return lines;
}

function holdsMiddle(clip: DOMRect, { x, y, width, height }: DOMRect): boolean {
  const [across, down] = [x + width / 2, y + height / 2];
  return across >= clip.left && across <= clip.right && down >= clip.top && down <= clip.bottom;
}
