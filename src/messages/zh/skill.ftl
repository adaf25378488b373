## skill install
skill-up-to-date = { $path } 已是最新。
skill-kept = { $path } 被手动改过，已保留。--force 会替换它。
skill-replaced = 已替换 { $path }，其中的手动改动也被覆盖。
skill-how = 现在可以让你的编程代理完善规格了。
