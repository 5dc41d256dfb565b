int main(void) {
  int large = 2147483647;
  large += 2;
  return 0;
}
