package dev.matricula.local.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.enrollment.accounts.Accounts;
import dev.matricula.local.rules.InMemory;
import dev.matricula.local.stack.Account;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.Server;
import dev.matricula.local.web.Site;
import dev.matricula.local.world.Wiring;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.platform.Web;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The calls to the stack's own pool, against a stand-in for Cognito, since no emulator deploys it.
 */
class UserPoolTest extends InMemory {
  private final List<String> calls = new CopyOnWriteArrayList<>();
  private final Map<String, String> verified = new ConcurrentHashMap<>();
  private final List<Response> answers = new CopyOnWriteArrayList<>();
  private final Server aws = new Server(0, this::answer);

  @AfterEach
  void stop() {
    aws.close();
  }

  private Reply answer(Web.Call call) {
    Response body = new Response(Reply.text(200, "application/json", call.body()));
    if (call.method().equals("PUT")) {
      answers.add(body);
      return Reply.empty(200);
    }
    String action =
        Site.header(call.headers(), "X-Amz-Target").orElseThrow().replaceFirst(".*\\.", "");
    String user = body.text("Username");
    calls.add(action + " " + user);
    if (action.equals("AdminCreateUser")) {
      verified.put(user, "true");
    }
    return verified.containsKey(user)
        ? Reply.ok(
            Map.of(
                "UserAttributes",
                List.of(Map.of("Name", "email_verified", "Value", verified.get(user)))))
        : Reply.json(400, Map.of("__type", "UserNotFoundException"));
  }

  private Platform onAws() {
    return new AwsPlatform(
        Map.of("USER_POOL", "pool"),
        new Account(URI.create(aws.url())).aws(),
        new PrintStream(OutputStream.nullOutputStream()));
  }

  private Response deploy(String type, String admin, String school) {
    return deploy(type, admin, school, "own");
  }

  private Response deploy(String type, String admin, String school, String poolBefore) {
    Map<String, Object> request =
        new HashMap<>(
            Map.of(
                "RequestType",
                type,
                "ResponseURL",
                aws.url() + "/reply",
                "StackId",
                "s",
                "RequestId",
                "r",
                "LogicalResourceId",
                "Settings",
                "ResourceProperties",
                Map.of("AdminEmail", admin, "Values", List.of(school))));
    if (!type.equals("Create")) {
      request.putAll(
          Map.of(
              "PhysicalResourceId",
              "first@school.example",
              "OldResourceProperties",
              Map.of("AdminEmail", "first@school.example", "Pool", poolBefore)));
    }
    SamTemplate.handler(Wiring.TEMPLATE.functions().get("SettingsResource").handler(), onAws())
        .invoke(Json.write(request), "r", Duration.ofSeconds(30));
    return answers.get(answers.size() - 1);
  }

  private void assertAllowedBy(String policy) {
    assertThat(SamTemplate.read().properties(policy).toString())
        .contains(
            calls.stream().map(call -> "\"cognito-idp:" + call.replaceFirst(" .*", "\"")).toList());
  }

  @ParameterizedTest
  @CsvSource({"true, false", "false, true", "none, true"})
  void aNewAdminBecomesStaffWhetherOrNotTheyHaveSignedUp(String account, boolean invited) {
    if (!account.equals("none")) {
      verified.put("next@school.example", account);
    }

    Response reply = deploy("Update", "next@school.example", "A");

    assertThat(List.of(reply.text("Status"), reply.text("PhysicalResourceId")))
        .containsExactly("SUCCESS", "first@school.example");
    assertThat(calls.contains("AdminCreateUser next@school.example")).isEqualTo(invited);
    assertThat(calls.contains("AdminDeleteUser next@school.example")).isEqualTo(invited);
    assertThat(calls)
        .endsWith(
            "AdminAddUserToGroup next@school.example",
            "AdminRemoveUserFromGroup first@school.example");
    assertAllowedBy("SettingsPoolPolicy");
  }

  @Test
  void aPoolThatIsMadeLaterGetsTheAdminOfThatDay() {
    assertThat(deploy("Update", "next@school.example", "A", "none").text("PhysicalResourceId"))
        .isEqualTo("next@school.example");
    assertThat(calls).noneMatch(call -> call.startsWith("Admin"));
  }

  @Test
  void anyOtherDeploymentLeavesThePoolAloneAndTheDigestFollowsTheParameters() {
    List<String> digests =
        Stream.of(
                deploy("Create", "first@school.example", "A"),
                deploy("Update", "first@school.example", "A"),
                deploy("Update", "first@school.example", "B"),
                deploy("Delete", "first@school.example", "B"))
            .map(reply -> reply.text("Data.Digest"))
            .toList();

    assertThat(digests.get(0)).isEqualTo(digests.get(1)).isNotEqualTo(digests.get(2));
    assertThat(answers)
        .allMatch(reply -> reply.text("PhysicalResourceId").equals("first@school.example"));
    assertThat(calls).isEmpty();
  }

  @Test
  void anErasureDeletesTheirAccountButNotTheAskersOwn() {
    Wiring.Lambda function = Wiring.TEMPLATE.functions().get("ErasureApi");
    Platform inWorld = world.platform(function);
    Platform real = onAws();
    world.replace(
        "ErasureApi",
        SamTemplate.handler(
            function.handler(),
            (Platform)
                java.lang.reflect.Proxy.newProxyInstance(
                    getClass().getClassLoader(),
                    new Class<?>[] {Platform.class},
                    (proxy, method, args) ->
                        method.invoke(
                            args != null
                                    && (args[0].equals("USER_POOL")
                                        || args[0].equals(Accounts.class))
                                ? real
                                : inWorld,
                            args))));
    String ann = enroll("ann");
    staff.post("/students/erase", Map.of("email", "ann@example.com")).expect(409);
    assertThat(staff.post("/students/erase", Map.of("email", "office@school.example")).text("code"))
        .isEqualTo("own_account");
    assertThat(calls).isEmpty();

    staff.post(ann + "/cancel");
    staff.post("/students/erase", Map.of("email", "ann@example.com")).expect(202);

    assertThat(calls).containsExactly("AdminDeleteUser ann", "AdminDeleteUser ann@example.com");
    assertAllowedBy("ErasurePoolPolicy");
  }
}
