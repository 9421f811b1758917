package ail.types.rules;

import ail.source.Platform;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The names that the C library has taken: those of standard C, and those of POSIX in the headers
 * that the runtime includes.
 */
public final class CLibrary {
  /** Even with no C library, the generated C or its compiler uses these. */
  private static final Set<String> EVERYWHERE =
      CWords.setOf("memcpy memmove memset memcmp malloc realloc free NULL offsetof");

  private static final Pattern LIMIT =
      Pattern.compile(
          "(U?INT(\\d+|MAX|PTR|_LEAST\\d+|_FAST\\d+)|SIZE|PTRDIFF)_(MIN|MAX|C)|(FLT|L?DBL)_\\w+");

  /** Each also has a twin that ends in {@code f}, and one in {@code l}. */
  private static final Set<String> MATH =
      CWords.setOf(
          """
          acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp2 expm1
          fabs fdim floor fma fmax fmin fmod frexp hypot ilogb ldexp lgamma llrint llround log log10
          log1p log2 logb lrint lround modf nan nearbyint nextafter nexttoward pow remainder remquo
          rint round scalbln scalbn sin sinh sqrt tan tanh tgamma trunc
          cabs cacos cacosh carg casin casinh catan catanh ccos ccosh cexp cimag clog conj cpow cproj
          creal csin csinh csqrt ctan ctanh
          fpclassify isfinite isgreater isgreaterequal isinf isless islessequal islessgreater isnan
          isnormal isunordered signbit math_errhandling HUGE_VAL INFINITY NAN
          """);

  private static final Set<String> STANDARD =
      CWords.setOf(
          """
          assert errno EDOM EILSEQ ERANGE va_arg va_copy va_end va_list va_start longjmp setjmp
          localeconv setlocale raise signal SIGABRT SIGFPE SIGILL SIGINT SIGSEGV SIGTERM
          isalnum isalpha isblank iscntrl isdigit isgraph islower isprint ispunct isspace isupper
          isxdigit tolower toupper
          feclearexcept fegetenv fegetexceptflag fegetround feholdexcept feraiseexcept fesetenv
          fesetexceptflag fesetround fetestexcept feupdateenv imaxabs imaxdiv strtoimax strtoumax
          clearerr fclose feof ferror fflush fgetc fgetpos fgets fopen fprintf fputc fputs fread
          freopen fscanf fseek fsetpos ftell fwrite getc getchar gets perror printf putc putchar puts
          remove rename rewind scanf setbuf setvbuf snprintf sprintf sscanf stderr stdin stdout
          tmpfile tmpnam ungetc vfprintf vfscanf vprintf vscanf vsnprintf vsprintf vsscanf
          BUFSIZ EOF FILE FILENAME_MAX FOPEN_MAX L_tmpnam SEEK_CUR SEEK_END SEEK_SET TMP_MAX
          _Exit abort abs aligned_alloc at_quick_exit atexit atof atoi atol atoll bsearch calloc div
          exit getenv labs ldiv llabs lldiv mblen mbstowcs mbtowc qsort quick_exit rand srand strtod
          strtof strtol strtold strtoll strtoul strtoull system wcstombs wctomb
          EXIT_FAILURE EXIT_SUCCESS RAND_MAX
          memchr strcat strchr strcmp strcoll strcpy strcspn strerror strlen strncat strncmp strncpy
          strpbrk strrchr strspn strstr strtok strxfrm
          asctime clock ctime difftime gmtime localtime mktime strftime time tm CLOCKS_PER_SEC
          """);

  /** The functions of {@code wchar.h} and {@code wctype.h}, by their families. */
  private static final Pattern WIDE =
      Pattern.compile(
          "wcs[a-z]+|wmem[a-z]+|v?[fs]?w(printf|scanf)|tow(lower|upper)|isw(alnum|alpha|blank|cntrl"
              + "|digit|graph|lower|print|punct|space|upper|xdigit)");

  private static final Set<String> POSIX =
      CWords.setOf(
          """
          alphasort closedir dirent dirfd fdopendir opendir readdir readdir_r rewinddir scandir DIR
          kill psiginfo psignal pthread_kill pthread_sigmask sigaction sigaddset sigdelset sigemptyset
          sigevent sigfillset sigismember sigpending sigprocmask sigqueue sigsuspend sigtimedwait
          sigval sigwait sigwaitinfo
          ctermid dprintf fdopen fileno flockfile fmemopen fseeko ftello ftrylockfile funlockfile
          getc_unlocked getchar_unlocked getdelim getline open_memstream pclose popen putc_unlocked
          putchar_unlocked renameat vdprintf L_ctermid
          getsubopt mkdtemp mkstemp posix_memalign rand_r setenv unsetenv
          stpcpy stpncpy strcoll_l strdup strerror_l strerror_r strndup strnlen strsignal strtok_r
          strxfrm_l
          chmod fchmod fchmodat fstat fstatat futimens lstat mkdir mkdirat mkfifo mkfifoat stat umask
          utimensat
          asctime_r clock_getcpuclockid clock_getres clock_gettime clock_nanosleep clock_settime
          ctime_r gmtime_r itimerspec localtime_r nanosleep strftime_l timer_create timer_delete
          timer_getoverrun timer_gettime timer_settime timespec tzname tzset
          _exit access alarm chdir chown close confstr dup dup2 execl execle execlp execv execve execvp
          faccessat fchdir fchown fchownat fdatasync fexecve fork fpathconf fsync ftruncate getcwd
          getegid geteuid getgid getgroups gethostname getlogin getlogin_r getopt getpgid getpgrp
          getpid getppid getsid getuid isatty lchown link linkat lseek optarg opterr optind optopt
          pathconf pause pipe pread pwrite read readlink readlinkat rmdir setegid seteuid setgid
          setpgid setsid setuid sleep symlink symlinkat sysconf tcgetpgrp tcsetpgrp truncate ttyname
          ttyname_r unlink unlinkat vfork write
          getcontext
          """);

  private CLibrary() {}

  /** Whether it has the name on some target. */
  public static boolean has(String name) {
    return has(name, Platform.complete());
  }

  /** With no operating system, it is for the firmware to define {@code putchar} and its like. */
  static boolean has(String name, Platform platform) {
    return EVERYWHERE.contains(name)
        || LIMIT.matcher(name).matches()
        || (platform.features().contains(Platform.Feature.MATH) && isMath(name))
        || (platform.features().contains(Platform.Feature.FILES) && isHosted(name));
  }

  /** Where {@code double} is {@code float}, as on AVR, {@code sinf} is a macro for {@code sin}. */
  public static boolean isFloatTwin(String name) {
    return name.endsWith("f") && MATH.contains(name.substring(0, name.length() - 1));
  }

  private static boolean isMath(String name) {
    return MATH.contains(name) || MATH.contains(name.replaceFirst("[fl]$", ""));
  }

  private static boolean isHosted(String name) {
    return STANDARD.contains(name) || POSIX.contains(name) || WIDE.matcher(name).matches();
  }
}
