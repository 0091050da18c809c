export function probe(a: usize): f64 {
  return load<f64>(a);
}
