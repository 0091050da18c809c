import { randomNormal, type Random, seededRandom } from '../../src/core/random';

type Point = [x: number, y: number];

export interface Shape {
  title: string;
  points: Point[];
  /** Each point's planted group from 1, or 0 for background. */
  groups: number[];
}

/** A group's size, and how to draw one of its points. */
type Group = [size: number, draw: (random: Random) => Point];

const blob =
  (x: number, y: number, spread: number, stretch = 1) =>
  (random: Random): Point => {
    const [along, across] = [stretch * spread * randomNormal(random), spread * randomNormal(random)];
    return [x + (along - across) / Math.SQRT2, y + (along + across) / Math.SQRT2];
  };

const arc =
  (x: number, y: number, radius: number, from: number, to: number) =>
  (random: Random): Point => {
    const angle = Math.PI * (from + (to - from) * random());
    const reach = radius + 0.25 * randomNormal(random);
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
  };

const square =
  (side: number) =>
  (random: Random): Point => [side * (random() - 0.5), side * (random() - 0.5)];

function shape(title: string, groups: Group[], background: Group = [0, square(0)]): Shape {
  const random = seededRandom(1);
  const all = [background, ...groups];
  return {
    title,
    points: all.flatMap(([size, draw]) => Array.from({ length: size }, () => draw(random))),
    groups: all.flatMap(([size], group) => Array<number>(size).fill(group)),
  };
}

export const shapes: Shape[] = [
  shape('Round', [
    [170, blob(0, 0, 1)],
    [170, blob(8, 1, 1)],
    [160, blob(3, 8, 1)],
  ]),
  shape('Unequal', [
    [340, blob(0, 0, 2)],
    [80, blob(8, 4, 0.5)],
    [80, blob(8, -1, 0.5)],
  ]),
  shape('Stretched', [
    [170, blob(-2, 2, 0.4, 7)],
    [170, blob(0, 0, 0.4, 7)],
    [160, blob(2, -2, 0.4, 7)],
  ]),
  shape('Moons', [
    [250, arc(0, 0, 5, 0, 1)],
    [250, arc(5, 2, 5, 1, 2)],
  ]),
  shape('Rings', [
    [170, arc(0, 0, 2.5, 0, 2)],
    [330, arc(0, 0, 6, 0, 2)],
  ]),
  shape(
    'In noise',
    [
      [290, arc(0, 0, 5.5, 0.25, 1.75)],
      [130, blob(0, 0, 0.7)],
    ],
    [80, square(16)],
  ),
  shape('No groups', [], [500, square(10)]),
];
