version: 1
language: java
library: JSch, SSHJ, MINA SSHD and Ganymed

sinks:
  - symbol:
      - com.jcraft.jsch.ChannelExec.setCommand
      - net.schmizz.sshj.connection.channel.direct.Session.exec
      - "org.apache.sshd.client.session.ClientSession.{createExecChannel,executeRemoteCommand}"
      - "{ch.ethz.ssh2,com.trilead.ssh2}.Session.execCommand"
      - com.trilead.ssh2.Connection.exec
    class: command
  - { symbol: "com.jcraft.jsch.ChannelSftp.{get,rm,rmdir,mkdir,ls}", class: path }
  - { symbol: "com.jcraft.jsch.ChannelSftp.{get,put,rename}", class: path, at: 1 }

examples:
  - class: command
    flawed: |
      import com.jcraft.jsch.*;
      class A {
        void run(HttpServletRequest request, Session ssh) throws Exception {
          ((ChannelExec) ssh.openChannel("exec")).setCommand("tail " + request.getParameter("log"));
        }
      }
    safe: |
      import com.jcraft.jsch.*;
      class A {
        void run(HttpServletRequest request, Session ssh) throws Exception {
          ((ChannelExec) ssh.openChannel("exec")).setCommand("tail app.log");
        }
      }
  - class: path
    flawed: |
      import com.jcraft.jsch.ChannelSftp;
      class A {
        void run(HttpServletRequest request, ChannelSftp sftp) throws Exception {
          sftp.rm("/srv/" + request.getParameter("f"));
        }
      }
    safe: |
      import com.jcraft.jsch.ChannelSftp;
      class A {
        void run(HttpServletRequest request, ChannelSftp sftp) throws Exception {
          sftp.rm("/srv/last");
        }
      }
