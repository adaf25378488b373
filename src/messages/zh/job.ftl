job-nothing-to-do = 此事件无需处理。
job-fork = 未发布任何内容：在来自 fork 的拉取请求上，此事件的令牌是只读的。在对话中评论 `/refine`，即可读取规格和全部回复。若要在每次推送时读取 fork，请在工作流中使用 `pull_request_target`。
job-dependabot = 未发布任何内容：GitHub 给 Dependabot 作业的令牌是只读的。在对话中评论 `/refine`，即可检查此拉取请求。
job-forbidden = { $cause }；请授予工作流 checks、contents、pull-requests 和 statuses 的写权限
job-cancelled = 作业已取消或超时
job-failed = { $cause }；回答不会丢失，请重新运行作业
