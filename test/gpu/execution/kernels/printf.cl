kernel void greet(global const int *values) {
  int i = get_global_id(0);
  if (values[i] < 0)
    printf("item %d holds %d\n", i, values[i]);
  else
    printf("wide %ld and real %f\n", (long)values[i] << 32, 0.5F * i);
}

kernel void strings(int number) {
  printf("%s%s%d", "four", "abc", number);
}
