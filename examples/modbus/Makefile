# make run              build for this machine, and run
# make run TARGET=avr   build for an ATmega328P, and run in simavr
# make test             run the library's own tests
# make clean

TARGET := host
BUILD := build/$(TARGET)

CFLAGS := -std=c99 -Os -pedantic -Wall -Wextra -Werror
OBJECTS := $(BUILD)/main.o

ifeq ($(TARGET),avr)
CC := avr-gcc
CFLAGS += -mmcu=atmega328p -DF_CPU=16000000ul
OBJECTS += $(BUILD)/avr_console.o
EMULATOR := simavr -m atmega328p -f 16000000
endif

# ail.mk is in the prefix of the ail on the PATH.
AIL_BUILD := $(BUILD)
include $(shell realpath "$$(command -v ail)" | sed 's|bin/ail$$|share/ail/ail.mk|; s| |\\ |g')
$(call ail_library,modbus,modbus.ail,--target $(TARGET) --alloc=none --deny recursion --trap-info=line)

.PHONY: run test clean
.DELETE_ON_ERROR:

$(BUILD)/demo: $(OBJECTS) $(modbus_OBJECTS)
	$(CC) $(CFLAGS) -o $@ $^

# Freestanding, the library calls no C library, and leaves traps to the program's ail_trap.
$(modbus_OBJECTS): CFLAGS += -ffreestanding

$(OBJECTS): $(BUILD)/%.o: %.c $(modbus_HEADER)
	$(CC) $(CFLAGS) -I$(modbus_DIR) -c -o $@ $<

run: $(BUILD)/demo
	$(EMULATOR) $<

test:
	"$(AIL)" test modbus.ail --target $(TARGET)

clean:
	rm -rf build
