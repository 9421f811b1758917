package ail.lsp;

import ail.ide.Trouble;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageConsumer;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageProducer;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;
import org.eclipse.lsp4j.jsonrpc.validation.ReflectiveMessageValidator;
import org.jspecify.annotations.Nullable;

/** The life of the server: it reads messages, refuses those out of turn, and queues the rest. */
public final class Server {
  /** How long the work that is left at the end may take. */
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  private final Setup setup;
  private final MessageConsumer output;
  private final RemoteEndpoint remote;
  private final StreamMessageProducer messages;
  private final Editor editor;
  private final Worker worker = new Worker(new Chores());
  private volatile Optional<Session> session = Optional.empty();
  private boolean isShutDown;

  private Server(InputStream in, OutputStream out, Setup setup) {
    MessageJsonHandler json = new MessageJsonHandler(Methods.signatures());
    this.setup = setup;
    this.output = new StreamMessageConsumer(new BufferedOutputStream(out), json);
    this.remote = new RemoteEndpoint(output, new Receiver());
    this.messages =
        new StreamMessageProducer(new BufferedInputStream(in), json, remote) {
          @Override
          protected void fireError(Throwable unreadable) {
            refuseUnreadable(unreadable);
          }
        };
    this.editor = new Editor(remote);
    remote.setJsonHandler(json);
  }

  /** Serves until {@code exit} or the end of the input. True if {@code shutdown} came first. */
  public static boolean serve(InputStream in, OutputStream out, Setup setup) {
    return new Server(in, out, setup).serve();
  }

  private boolean serve() {
    MessageConsumer validated = new ReflectiveMessageValidator(remote);
    worker.start();
    // Editors are loose about the capabilities that they list, and few of those matter here.
    messages.listen(message -> (session.isEmpty() ? remote : validated).consume(message));
    worker.add(this::publishWhatIsLeft);
    worker.finish(PATIENCE);
    return isShutDown;
  }

  /** JSON-RPC answers a message that it cannot read with an error that has no id. */
  private void refuseUnreadable(Throwable cause) {
    String reason = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
    setup.log().println("ail: cannot read a message: " + reason);
    ResponseMessage response = new ResponseMessage();
    response.setError(new ResponseError(ResponseErrorCode.ParseError, reason, null));
    output.consume(response);
  }

  private void publishWhatIsLeft() {
    session.ifPresent(it -> it.check(() -> false));
    session.ifPresent(it -> it.finishCheck(() -> false, () -> false));
  }

  private CompletableFuture<?> initialize(InitializeParams params) {
    session = Optional.of(new Session(params, editor, setup));
    return CompletableFuture.completedFuture(
        new InitializeResult(Methods.capabilities(), new ServerInfo("ail", setup.version())));
  }

  private CompletableFuture<?> shutDown() {
    isShutDown = true;
    return later(
        () -> {
          publishWhatIsLeft();
          return null;
        });
  }

  /** A request that is cancelled while it waits is not worked on. */
  private CompletableFuture<?> later(Supplier<@Nullable Object> work) {
    CompletableFuture<@Nullable Object> answer = new CompletableFuture<>();
    worker.add(
        () -> {
          try {
            if (!answer.isCancelled()) {
              answer.complete(work.get());
            }
          } catch (RuntimeException | Error failure) {
            failure.printStackTrace(setup.log());
            answer.completeExceptionally(
                error(ResponseErrorCode.InternalError, Trouble.describe(failure)));
          }
        });
    return answer;
  }

  private static ResponseErrorException error(ResponseErrorCode code, String message) {
    return new ResponseErrorException(new ResponseError(code, message, null));
  }

  private static CompletableFuture<?> refusal(ResponseErrorCode code, String message) {
    return CompletableFuture.failedFuture(error(code, message));
  }

  /** Runs on the thread that reads. */
  private final class Receiver implements Endpoint {
    @Override
    public CompletableFuture<?> request(String method, @Nullable Object params) {
      if (isShutDown) {
        return refusal(ResponseErrorCode.InvalidRequest, "the server has been shut down");
      }
      if (method.equals(Methods.INITIALIZE)) {
        return session.isEmpty() && params instanceof InitializeParams given
            ? initialize(given)
            : refusal(ResponseErrorCode.InvalidRequest, "`initialize` comes once, with parameters");
      }
      if (session.isEmpty()) {
        return refusal(ResponseErrorCode.ServerNotInitialized, "`initialize` must come first");
      }
      if (method.equals("shutdown")) {
        return shutDown();
      }
      Methods.Request<?> request = Methods.REQUESTS.get(method);
      if (request == null) {
        return refusal(ResponseErrorCode.MethodNotFound, "there is no method `" + method + "`");
      }
      return params == null
          ? refusal(ResponseErrorCode.InvalidParams, "`" + method + "` takes parameters")
          : later(() -> request.answer(session.orElseThrow(), params));
    }

    @Override
    public void notify(String method, @Nullable Object params) {
      Methods.Notice<?> notice = Methods.NOTICES.get(method);
      if (method.equals("exit")) {
        messages.close();
      } else if (notice != null && params != null && session.isPresent() && !isShutDown) {
        worker.addEdit(() -> notice.deliver(session.orElseThrow(), params));
      }
    }
  }

  /** Runs on the worker's thread. */
  private final class Chores implements Worker.Chores {
    private final Heap heap = new Heap();
    private String lastComplaint = "";

    @Override
    public void whenIdle(BooleanSupplier isOvertaken, BooleanSupplier isBusy) {
      session.ifPresent(it -> it.check(isOvertaken));
      heap.trimIfBloated();
      session.ifPresent(it -> it.finishCheck(isOvertaken, isBusy));
      session.ifPresent(it -> it.warmUp(isBusy));
    }

    @Override
    public void whenQuiet() {
      heap.trimWhenQuiet();
      session.ifPresent(Session::lookAtDisk);
    }

    @Override
    public void failed(Throwable failure) {
      String complaint = Trouble.describe(failure);
      if (!complaint.equals(lastComplaint)) {
        lastComplaint = complaint;
        failure.printStackTrace(setup.log());
        editor.complain(complaint);
      }
    }
  }
}
