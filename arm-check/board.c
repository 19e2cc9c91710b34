/*
 * Preloaded into an ARM JVM, this plays a Pi: its /dev/i2c-1, and a clock that shows 1970 until the file named by
 * CLOCK_SET exists. On the bus are
 *
 *   0x68  a chip that a kernel driver has
 *   0x70  a TCA9548A, with an SHT3x at 0x44 on channel 2, which gives the example of Sensirion's alert note
 *   0x76  a BMP280, which gives the worked example of Bosch's datasheet
 */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <linux/i2c-dev.h>
#include <linux/i2c.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { SHT3X = 0x44, CLAIMED = 0x68, MULTIPLEXER = 0x70, BMP280 = 0x76 };

static int bus = -1, selected;
static uint8_t channels, pointer;
static uint16_t command;
static uint8_t registers[256] = {
    [0x88] = 0x70, 0x6B, 0x43, 0x67, 0x18, 0xFC, 0x7D, 0x8E, 0x43, 0xD6, 0xD0, 0x0B,
    0x27, 0x0B, 0x8C, 0x00, 0xF9, 0xFF, 0x8C, 0x3C, 0xF8, 0xC6, 0x70, 0x17,
    [0xD0] = 0x58,
    [0xF7] = 0x80, 0x00, 0x00, 0x80, 0x00, 0x00,
};

static int fail(int error) {
    errno = error;
    return -1;
}

static int answers(int address) {
    return address == BMP280 || address == MULTIPLEXER || (address == SHT3X && (channels & 1 << 2));
}

static ssize_t tell(int address, const uint8_t *bytes, size_t length) {
    if (!answers(address)) return fail(EREMOTEIO);
    if (address == MULTIPLEXER) {
        channels = bytes[length - 1];
    } else if (address == SHT3X) {
        command = length == 2 ? bytes[0] << 8 | bytes[1] : 0;
    } else {
        pointer = bytes[0];
        if (length == 2) registers[pointer] = bytes[1];
        if (length == 2 && pointer == 0xF4 && (bytes[1] & 3)) memcpy(registers + 0xF7, "\x65\x5A\xC0\x7E\xED\x00", 6);
    }
    return length;
}

static ssize_t ask(int address, uint8_t *bytes, size_t length) {
    if (!answers(address)) return fail(EREMOTEIO);
    if (address == MULTIPLEXER) {
        memset(bytes, channels, length);
    } else if (address == SHT3X) {
        if (command == 0xF32D && length == 3) memcpy(bytes, "\x00\x00\x81", 3);
        else if (command == 0x2400 && length == 6) memcpy(bytes, "\x99\x9A\xED\xCC\xCD\x94", 6);
        else return fail(EREMOTEIO);
        command = 0;
    } else {
        for (size_t i = 0; i < length; i++) bytes[i] = registers[pointer++];
    }
    return length;
}

static int transfer(struct i2c_rdwr_ioctl_data *all) {
    for (struct i2c_msg *one = all->msgs; one < all->msgs + all->nmsgs; one++) {
        ssize_t moved = one->flags & I2C_M_RD ? ask(one->addr, one->buf, one->len) : tell(one->addr, one->buf, one->len);
        if (moved < 0) return -1;
    }
    return all->nmsgs;
}

static int quick(struct i2c_smbus_ioctl_data *order) {
    if (order->size != I2C_SMBUS_QUICK || order->read_write != I2C_SMBUS_WRITE) return fail(EINVAL);
    return answers(selected) ? 0 : fail(EREMOTEIO);
}

int ioctl(int file, unsigned long request, ...) {
    va_list arguments;
    va_start(arguments, request);
    void *argument = va_arg(arguments, void *);
    va_end(arguments);
    switch (request) {
    case I2C_SLAVE:
        if ((uint8_t) (uintptr_t) argument == CLAIMED) return fail(EBUSY);
        bus = file;
        selected = (uint8_t) (uintptr_t) argument;
        return 0;
    case I2C_RDWR:
        return transfer(argument);
    case I2C_SMBUS:
        return quick(argument);
    default:
        return syscall(SYS_ioctl, file, request, argument);
    }
}

ssize_t write(int file, const void *bytes, size_t length) {
    return file == bus ? tell(selected, bytes, length) : syscall(SYS_write, file, bytes, length);
}

ssize_t read(int file, void *bytes, size_t length) {
    return file == bus ? ask(selected, bytes, length) : syscall(SYS_read, file, bytes, length);
}

/* qemu finds the bus under its root for every call but this one. */
int access(const char *path, int mode) {
    return strcmp(path, "/dev/i2c-1") == 0 ? 0 : syscall(SYS_faccessat, AT_FDCWD, path, mode);
}

int close(int file) {
    if (file == bus) bus = -1;
    return syscall(SYS_close, file);
}

int clock_gettime(clockid_t clock, struct timespec *time) {
    int unset = clock == CLOCK_REALTIME && access(getenv("CLOCK_SET"), F_OK) != 0;
    return syscall(SYS_clock_gettime, unset ? CLOCK_MONOTONIC : clock, time);
}
