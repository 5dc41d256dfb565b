# Firmware for an STM32F405, laid out as STM32CubeMX lays out a project for arm-none-eabi-gcc.
TARGET = logger
BUILD_DIR = build
OPT = -Os

PREFIX = arm-none-eabi-
CC = $(PREFIX)gcc
AS = $(CC) -x assembler-with-cpp
CP = $(PREFIX)objcopy
SZ = $(PREFIX)size

C_SOURCES = $(wildcard Src/*.c)
ASM_SOURCES = startup_stm32f405xx.s

MCU = -mcpu=cortex-m4 -mthumb -mfpu=fpv4-sp-d16 -mfloat-abi=hard
CFLAGS += $(MCU) -DSTM32F405xx -IInc $(OPT) -Wall -fdata-sections -ffunction-sections -g -gdwarf-2
CFLAGS += -MMD -MP -MF"$(@:%.o=%.d)"

SPECS = -specs=nano.specs
LIBS = -lc -lm -lnosys
LDFLAGS = $(MCU) $(SPECS) -u _printf_float -TSTM32F405RGTx_FLASH.ld $(LIBS) \
  -Wl,-Map=$(BUILD_DIR)/$(TARGET).map,--cref -Wl,--gc-sections -Wl,--print-memory-usage

OBJECTS = $(patsubst %,$(BUILD_DIR)/%.o,$(basename $(notdir $(C_SOURCES) $(ASM_SOURCES))))
vpath %.c Src

all: $(addprefix $(BUILD_DIR)/$(TARGET),.elf .hex .srec .bin)

$(BUILD_DIR)/%.o: %.c | $(BUILD_DIR)
	$(CC) -c $(CFLAGS) -Wa,-a,-ad,-alms=$(BUILD_DIR)/$(notdir $(<:.c=.lst)) $< -o $@

$(BUILD_DIR)/%.o: %.s | $(BUILD_DIR)
	$(AS) -c $(CFLAGS) $< -o $@

$(BUILD_DIR)/$(TARGET).elf: $(OBJECTS)
	$(CC) $(OBJECTS) $(LDFLAGS) -o $@
	$(SZ) $@

$(BUILD_DIR)/%.hex: $(BUILD_DIR)/%.elf
	$(CP) -O ihex $< $@

$(BUILD_DIR)/%.srec: $(BUILD_DIR)/%.elf
	$(CP) -O srec $< $@

$(BUILD_DIR)/%.bin: $(BUILD_DIR)/%.elf
	$(CP) -O binary -S $< $@

$(BUILD_DIR):
	mkdir $@

-include $(wildcard $(BUILD_DIR)/*.d)
