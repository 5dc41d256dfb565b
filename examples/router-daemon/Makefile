TARGET = mipsel-linux-muslsf
CC = ferry --target=$(TARGET)
CFLAGS = -Os -Wall -Wextra -ffunction-sections -fdata-sections
LDFLAGS = -Wl,--gc-sections -s

trafficd: trafficd.o counters.o
trafficd.o counters.o: counters.h

.PHONY: clean
clean:
	$(RM) trafficd *.o
