// Both arrays are kept in registers, and one gives the index into the other.
kernel void lookUp(global int *values) {
  int a = values[0], b = values[1];
  int order[4] = {a, b, a + b, a - b}, table[4] = {10 * a, 20 * a, 30 * a, 40 * a};
  values[0] = table[order[values[2]]] + order[values[3]] + order[values[4]];
  values[1] = order[order[values[5]]];
}
