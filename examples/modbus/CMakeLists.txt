# cmake -B build/cmake && cmake --build build/cmake && build/cmake/demo
cmake_minimum_required(VERSION 3.20)
project(modbus_demo C)

set(CMAKE_C_STANDARD 99)
find_package(Ail REQUIRED)

ail_add_library(modbus modbus.ail OPTIONS --alloc=none --deny recursion --trap-info=line)
# Freestanding, the library calls no C library, and leaves traps to the program's ail_trap.
target_compile_options(modbus PRIVATE -ffreestanding)

add_executable(demo main.c)
target_link_libraries(demo PRIVATE modbus)
