package dev.matricula.enrollment;

import com.google.gson.JsonObject;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.saga.Workflows;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Remembers what the state machines were asked. As on AWS, a name starts only once. */
public final class RecordingWorkflows implements Workflows {
  public final Map<String, JsonObject> sagas = new LinkedHashMap<>();
  public final Map<String, Timer> timers = new LinkedHashMap<>();

  /** Each is the task token and the signal, as in "token paid". */
  public final List<String> resumed = new ArrayList<>();

  @Override
  public void startSaga(String name, Object input) {
    sagas.putIfAbsent(name, Json.tree(input).getAsJsonObject());
  }

  @Override
  public void startTimer(String name, Timer timer) {
    timers.putIfAbsent(name, timer);
  }

  @Override
  public void resume(String taskToken, Object signal) {
    resumed.add(taskToken + " " + Json.tree(signal).getAsJsonObject().get("turn").getAsString());
  }
}
