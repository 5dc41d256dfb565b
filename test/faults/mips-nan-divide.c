double divide(double dividend, double divisor) {
  return dividend / divisor;
}
float narrow(double value) {
  return (float)value;
}
