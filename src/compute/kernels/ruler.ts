import { RulerField } from './layout';

export function field(ruler: usize, name: RulerField): f64 {
  return load<f64>(ruler + ((<usize>name) << 3));
}

export function measureOf(ruler: usize): i32 {
  return <i32>field(ruler, RulerField.Measure);
}

export function rowBytes(ruler: usize): usize {
  return (<usize>field(ruler, RulerField.Stride)) << 3;
}

export function numberBytes(ruler: usize): usize {
  return (<usize>field(ruler, RulerField.NumberWidth)) << 3;
}

export function weightsOf(ruler: usize): usize {
  return ruler + ((<usize>RulerField.Weights) << 3);
}
