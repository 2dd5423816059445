package dev.matricula.enrollment.accounts;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Digest;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.lambda.LambdaFunction;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.platform.Web;
import dev.matricula.shared.unitofwork.Failures;
import dev.matricula.shared.unitofwork.Transactions;
import java.net.URI;
import java.util.List;
import java.util.Map;

/**
 * The template's custom resource, for two things that CloudFormation cannot do with parameters.
 *
 * <p>Its id is the {@code AdminEmail} with which the pool was made, so the account made for that
 * address is never replaced. When the parameter changes, this moves the staff role to the new
 * address, whether or not that has an account.
 *
 * <p>Its {@code Digest} changes with the parameters that routed functions read. As the description
 * of their versions, it has a new version published, which SAM does only for changed code.
 */
public final class SettingsResource extends LambdaFunction {
  public SettingsResource() {
    this(new AwsPlatform());
  }

  public SettingsResource(Platform platform) {
    super(platform);
  }

  @Override
  protected String handle(String input, Transactions transactions) {
    JsonObject request = Json.read(input, JsonObject.class);
    JsonObject properties = request.getAsJsonObject("ResourceProperties");
    JsonObject reply = new JsonObject();
    List.of("StackId", "RequestId", "LogicalResourceId")
        .forEach(name -> reply.add(name, request.get(name)));
    String type = request.get("RequestType").getAsString();
    JsonObject old = request.getAsJsonObject("OldResourceProperties");
    boolean hadPool = type.equals("Update") && old.get("Pool").getAsString().equals("own");
    boolean keepsId = hadPool || type.equals("Delete");
    JsonElement id = keepsId ? request.get("PhysicalResourceId") : properties.get("AdminEmail");
    reply.add("PhysicalResourceId", id);
    reply.add("Data", Json.tree(Map.of("Digest", Digest.hex(properties.get("Values").toString()))));
    reply.addProperty("Status", "SUCCESS");
    try {
      if (hadPool) {
        handOver(admin(old), admin(properties));
      }
    } catch (RuntimeException failure) {
      transactions.log("ERROR", "admin_not_changed", Failures.describe(failure));
      reply.addProperty("Status", "FAILED");
      reply.addProperty("Reason", "See admin_not_changed in the stack's log group.");
    }
    // CloudFormation waits for this, and its signed address allows no Content-Type.
    URI address = URI.create(request.get("ResponseURL").getAsString());
    Web.Call call = new Web.Call("cloudformation", "PUT", address, Map.of(), reply.toString());
    Web.Answer answer = platform.web().send(call);
    if (!answer.succeeded()) {
      throw new Unavailable("CloudFormation answered " + answer.status());
    }
    return "{}";
  }

  private void handOver(String from, String to) {
    if (!from.equalsIgnoreCase(to)) {
      CognitoAccounts.of(platform)
          .ifPresent(
              accounts -> {
                accounts.makeStaff(new EmailAddress(to));
                accounts.dismiss(new EmailAddress(from));
              });
    }
  }

  private static String admin(JsonObject properties) {
    return properties.get("AdminEmail").getAsString();
  }
}
